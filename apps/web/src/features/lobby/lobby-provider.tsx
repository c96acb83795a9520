'use client';

import type { LobbyConnection } from '@ludoteca/client';
import { deferred, useClient, useMe } from '@ludoteca/ui';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { LobbyContext } from './use-lobby';

const LobbyOverlays = deferred(async () => (await import('./lobby-overlays')).LobbyOverlays);

const REOPEN_MS = 1000;

/** Keeps whoever is signed in connected to the lobby, on every page. */
export function LobbyProvider({ children }: { children: ReactNode }): ReactElement {
  const client = useClient();
  const queries = useQueryClient();
  const userId = useMe()?.id;
  const [lobby, setLobby] = useState<LobbyConnection | null>(null);

  useEffect(() => {
    if (!userId) return;
    let close = (): void => {};
    function open(): void {
      const connection = client.joinLobby();
      let timer: ReturnType<typeof setTimeout> | undefined;
      // The sign-in has ended. Either the user has gone too, or they have a new one, as after registering.
      const stop = connection.changed.listen(({ link }) => {
        if (link !== 'closed') return;
        void queries.invalidateQueries({ queryKey: ['me'], exact: true });
        timer = setTimeout(open, REOPEN_MS);
      });
      close = () => {
        stop();
        clearTimeout(timer);
        connection.close();
      };
      setLobby(connection);
    }
    open();
    return () => {
      close();
      setLobby(null);
    };
  }, [client, queries, userId]);

  return (
    <LobbyContext value={lobby}>
      {children}
      {lobby && <LobbyOverlays lobby={lobby} />}
    </LobbyContext>
  );
}
