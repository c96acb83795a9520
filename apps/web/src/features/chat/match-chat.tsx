'use client';

import type { Match, Room } from '@ludoteca/protocol';
import { useMe } from '@ludoteca/ui';
import { Extras } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useSheetNews } from '../games/extras-sheet';
import { useLobbyState, useTopic } from '../lobby/use-lobby';
import { isSaid } from './chat-line';
import { ChatPanel } from './chat-panel';

/** Someone who plays alone, or against bots, has nobody to talk to. */
export function MatchChat({ match }: { match: Match }): ReactElement | null {
  const t = useTranslations('chat');
  const me = useMe();
  const isOff = useLobbyState().summary?.chat === 'off';
  const people = new Set(match.seats.flatMap(({ userId }) => userId ?? []));
  const plays = match.ownSeats.length > 0;
  if (!me || isOff || (plays && people.size < 2)) return null;
  const room = `match:${match.id}` as const;
  const hint = !plays && match.status === 'active' ? t('spectatorsOnly') : undefined;
  return (
    <Extras>
      <ChatPanel room={room} hint={hint} className="h-64 shrink-0 max-lg:-order-1 lg:h-52 lg:grow" />
      <News room={room} userId={me.id} />
    </Extras>
  );
}

function News({ room, userId }: { room: Room; userId: string }): null {
  const { items } = useTopic(`chat:${room}`);
  useSheetNews(items?.findLast((message) => isSaid(message) && message.author.id !== userId)?.id);
  return null;
}
