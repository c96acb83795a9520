'use client';

import type { Match } from '@ludoteca/protocol';
import { useMe } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { ChatPanel } from './chat-panel';

/** Someone who plays alone, or against bots, has nobody to talk to. */
export function MatchChat({ match }: { match: Match }): ReactElement | null {
  const t = useTranslations('chat');
  const me = useMe();
  const people = new Set(match.seats.flatMap(({ userId }) => userId ?? []));
  const plays = match.ownSeats.length > 0;
  if (!me || (plays && people.size < 2)) return null;
  const hint = !plays && match.status === 'active' ? t('spectatorsOnly') : undefined;
  return <ChatPanel room={`match:${match.id}`} hint={hint} className="h-64 shrink-0 lg:h-52 lg:grow" />;
}
