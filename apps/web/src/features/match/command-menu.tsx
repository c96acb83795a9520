'use client';

import type { Command, Match } from '@ludoteca/protocol';
import { confirm, IconButton, Menu } from '@ludoteca/ui';
import { Ban, DoorOpen, EllipsisVertical, Hand, Pause, Play, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

export type GiveCommand = (command: Command) => Promise<boolean>;

const icons: Record<Command, ReactElement> = {
  pause: <Pause />,
  unpause: <Play />,
  undo: <Undo2 />,
  reclaim: <Hand />,
  abort: <Ban />,
  leave: <DoorOpen />,
};

export function CommandMenu({ match, command }: { match: Match; command: GiveCommand }): ReactElement | null {
  const t = useTranslations('match');
  if (match.commands.length === 0) return null;

  const isPlaced = match.ownSeats.some((seat) => match.placed.includes(seat));
  const items = match.commands.map((id) => {
    const label = t(`commands.${id}`);
    const danger = (id === 'leave' && !isPlaced) || id === 'abort';
    async function onSelect(): Promise<void> {
      if (
        !danger ||
        (await confirm({ title: t(`confirm.${id}.title`), body: t(`confirm.${id}.body`), action: label, danger }))
      ) {
        await command(id);
      }
    }
    return { label, danger, icon: icons[id], onSelect };
  });
  return <Menu trigger={<IconButton size="sm" label={t('menu')} icon={<EllipsisVertical />} />} items={items} />;
}
