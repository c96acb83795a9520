import { Card } from '@ludoteca/ui';
import type { ReactElement } from 'react';
import { useText } from '../text';
import { Dock } from './dock';
import { Quiz, Story } from './story';

export function Monturiol(): ReactElement {
  const t = useText();
  return (
    <Dock page="monturiol">
      <Card className="mx-auto max-w-3xl sm:p-8">
        <h2 className="mb-4 text-3xl">{t('story.title')}</h2>
        <Story />
        <Quiz />
      </Card>
    </Dock>
  );
}
