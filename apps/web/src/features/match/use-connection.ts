'use client';

import type { ConnectionState, MatchConnection } from '@ludoteca/client';
import { useClient, useMe } from '@ludoteca/ui';
import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

export interface Live extends ConnectionState {
  connection: MatchConnection;
  /** What led to `match.view`. It keeps its identity until the view changes. */
  events: readonly unknown[];
  /** Connects afresh, after the connection has closed for good. */
  rejoin(): void;
}

const NO_EVENTS: readonly unknown[] = [];

/** Follows a match as whoever is signed in, and joins again if that changes. */
export function useConnection(id: string): Live | undefined {
  const client = useClient();
  const me = useMe();
  const viewer = me === undefined ? undefined : (me?.id ?? 'nobody');
  const [attempt, setAttempt] = useState(0);
  const takeOver = useRef(false);
  const [live, setLive] = useState<Live>();

  // The cookie says who connects, so a match opens without waiting for the accounts service, even while that is down.
  const lastViewer = useRef(viewer);
  useEffect(() => {
    if (lastViewer.current !== undefined && lastViewer.current !== viewer) setAttempt((made) => made + 1);
    lastViewer.current = viewer;
  }, [viewer]);

  useEffect(() => {
    const connection = client.joinMatch(id, { takeOver: takeOver.current });
    takeOver.current = false;
    function rejoin(): void {
      takeOver.current = connection.state.problem?.code === 'replaced';
      setAttempt(attempt + 1);
    }
    let arriving = NO_EVENTS;
    let events = NO_EVENTS;
    let view: unknown;
    connection.events.listen((batch) => {
      arriving = batch;
    });
    const stop = connection.changed.listen((state) => {
      if (state.match?.view !== view) events = arriving;
      view = state.match?.view;
      arriving = NO_EVENTS;
      // Rendered at once: React would otherwise merge two quick updates, and the first one's events would be lost.
      flushSync(() => setLive({ ...state, connection, events, rejoin }));
    });
    return () => {
      stop();
      connection.close();
    };
  }, [client, id, attempt]);

  return live;
}
