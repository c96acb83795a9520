'use client';

import type { LobbyConnection } from '@ludoteca/client';
import type { ReactElement } from 'react';
import { ChallengeCards } from '../challenges/challenge-cards';
import { useRelationNews } from '../friends/relations';
import { WaitingRoom } from '../queue/waiting-room';
import { useUsher } from './use-usher';

/** What the lobby may bring up over any page. */
export function LobbyOverlays({ lobby }: { lobby: LobbyConnection }): ReactElement {
  useUsher(lobby);
  useRelationNews(lobby);
  return (
    <>
      <WaitingRoom />
      <ChallengeCards />
    </>
  );
}
