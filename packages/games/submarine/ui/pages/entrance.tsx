import { ButtonLink, Card } from '@ludoteca/ui';
import { Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { paintOf } from '../../rules/loadout';
import { SubmarineFigure } from '../art/figures';
import { GAME, useText } from '../text';
import { WithSubmarine } from '../workshop/with-submarine';
import { Purse } from './dock';

export function Entrance(): ReactElement {
  const t = useText();
  return (
    <WithSubmarine>
      {(garage) => (
        <Card className="flex flex-wrap items-center gap-4">
          <SubmarineFigure model={garage.model} paint={paintOf(garage, garage.model)} className="w-28" />
          <div className="flex-1 basis-40">
            <h2 className="text-xl">{t('workshop.yours', { model: t(`models.${garage.model}.name`) })}</h2>
            <Purse />
          </div>
          <ButtonLink variant="secondary" icon={<Wrench />} href={`/games/${GAME}/workshop`}>
            {t('workshop.visit')}
          </ButtonLink>
        </Card>
      )}
    </WithSubmarine>
  );
}
