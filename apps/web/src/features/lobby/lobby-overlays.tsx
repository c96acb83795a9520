'use client';

import type { LobbyConnection } from '@ludoteca/client';
import type { ReactElement } from 'react';
import { WaitingRoom } from '../queue/waiting-room';
import { useUsher } from './use-usher';

/** What the lobby may bring up over any page. */
export function LobbyOverlays({ lobby }: { lobby: LobbyConnection }): ReactElement {
  useUsher(lobby);
  return <WaitingRoom />;
}
