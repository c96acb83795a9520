import { Loaded, Section } from '@ludoteca/ui';
import type { ReactElement } from 'react';
import { paintOf } from '../../rules/loadout';
import { Dock } from '../pages/dock';
import { useText } from '../text';
import { useShop } from './garage';
import { ModelPicker } from './model-picker';
import { PaintShop } from './paint-shop';
import { UpgradeShop } from './upgrade-shop';
import { WithSubmarine } from './with-submarine';

export function Workshop(): ReactElement {
  const t = useText();
  const shop = useShop();
  return (
    <Dock page="workshop">
      <WithSubmarine>
        {(garage, { change, saving }) => (
          <>
            <ModelPicker garage={garage} onPick={(model) => change({ model })} />
            <div className="grid items-start gap-6 lg:grid-cols-2">
              <Section
                title={t('workshop.paint')}
                lead={t('workshop.paintLead')}
                actions={
                  <span role="status" className="text-muted text-sm">
                    {t(saving ? 'workshop.saving' : 'workshop.saved')}
                  </span>
                }
              >
                <PaintShop
                  model={garage.model}
                  paint={paintOf(garage, garage.model)}
                  onPaint={(paint) => change({ model: garage.model, paint })}
                />
              </Section>
              <Section title={t('workshop.upgrades')} lead={t('workshop.upgradesLead')}>
                <Loaded query={shop}>{(loaded) => <UpgradeShop model={garage.model} shop={loaded} />}</Loaded>
              </Section>
            </div>
          </>
        )}
      </WithSubmarine>
    </Dock>
  );
}
