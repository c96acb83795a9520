import { Dialog } from '@ludoteca/ui';
import type { ReactElement } from 'react';
import { useText } from '../text';
import { Quiz, Story } from './story';

export function StoryDialog(props: { open: boolean; onOpenChange(open: boolean): void }): ReactElement {
  const t = useText();
  return (
    <Dialog {...props} title={t('story.title')} size="lg">
      <Story />
      <Quiz />
    </Dialog>
  );
}
