'use client';

import type { LobbyConnection } from '@ludoteca/client';
import { lazy, type ReactElement, Suspense } from 'react';
import { useRelationNews } from '../friends/relations';
import { useLobbyState, useTopic } from './use-lobby';
import { useUsher } from './use-usher';

// This is on every page, so each overlay's code waits until there is something to show.
const WaitingRoom = lazy(async () => ({ default: (await import('../queue/waiting-room')).WaitingRoom }));
const ChallengeCards = lazy(async () => ({ default: (await import('../challenges/challenge-cards')).ChallengeCards }));
const MatchElsewhere = lazy(async () => ({ default: (await import('./match-elsewhere')).MatchElsewhere }));

/** What the lobby may bring up over any page. */
export function LobbyOverlays({ lobby }: { lobby: LobbyConnection }): ReactElement {
  const { elsewhere, dismiss } = useUsher(lobby);
  useRelationNews(lobby);
  const { queue } = useLobbyState();
  const challenges = useTopic('challenges').items?.filter(({ overDays }) => !overDays) ?? [];
  return (
    <>
      <Suspense>{queue?.status === 'waiting' && <WaitingRoom />}</Suspense>
      <div aria-live="polite">
        <Suspense>{challenges.length > 0 && <ChallengeCards challenges={challenges} />}</Suspense>
        <Suspense>{elsewhere && <MatchElsewhere key={elsewhere} id={elsewhere} onDismiss={dismiss} />}</Suspense>
      </div>
    </>
  );
}
