'use client';

import type { LobbyConnection } from '@ludoteca/client';
import { deferred } from '@ludoteca/ui';
import type { ReactElement } from 'react';
import { useRelationNews } from '../friends/relations';
import { useLobbyState, useTopic } from './use-lobby';
import { useUsher } from './use-usher';

// This is on every page, so each overlay's code waits until there is something to show.
const WaitingRoom = deferred(async () => (await import('../queue/waiting-room')).WaitingRoom);
const ChallengeCards = deferred(async () => (await import('../challenges/challenge-cards')).ChallengeCards);
const MatchElsewhere = deferred(async () => (await import('./match-elsewhere')).MatchElsewhere);

/** What the lobby may bring up over any page. */
export function LobbyOverlays({ lobby }: { lobby: LobbyConnection }): ReactElement {
  const { elsewhere, dismiss } = useUsher(lobby);
  useRelationNews(lobby);
  const { queue } = useLobbyState();
  const challenges = useTopic('challenges').items?.filter(({ overDays }) => !overDays) ?? [];
  return (
    <>
      {queue?.status === 'waiting' && <WaitingRoom />}
      <div aria-live="polite">
        {challenges.length > 0 && <ChallengeCards challenges={challenges} />}
        {elsewhere && <MatchElsewhere key={elsewhere} id={elsewhere} onDismiss={dismiss} />}
      </div>
    </>
  );
}
