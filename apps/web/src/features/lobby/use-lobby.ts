'use client';

import type { ListState, LobbyConnection, LobbyState } from '@ludoteca/client';
import type { Topic, Topics } from '@ludoteca/protocol';
import { createContext, use, useEffect, useState, useSyncExternalStore } from 'react';

/** Null while nobody is signed in. */
export const LobbyContext = createContext<LobbyConnection | null>(null);

const NOT_CONNECTED: LobbyState = { link: 'connecting' };
const NOT_LOADED = { items: undefined, problem: undefined };
const never = (): (() => void) => () => {};

export function useLobbyState(): LobbyState {
  const lobby = use(LobbyContext);
  return useSyncExternalStore(
    lobby?.changed.listen ?? never,
    () => lobby?.state ?? NOT_CONNECTED,
    () => NOT_CONNECTED,
  );
}

/** A topic's items, kept up to date. */
export function useTopic<Name extends Topic>(topic: Name): ListState<Topics[Name]> {
  const lobby = use(LobbyContext);
  const [latest, setLatest] = useState<{ topic: Name; state: ListState<Topics[Name]> }>();
  useEffect(() => lobby?.watch(topic, (state) => setLatest({ topic, state })), [lobby, topic]);
  return lobby && latest?.topic === topic ? latest.state : NOT_LOADED;
}
