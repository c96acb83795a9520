'use client';

import type { ShelvedGame } from '@ludoteca/protocol';
import { useClient, useLanguage } from '@ludoteca/ui';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { createContext, type ReactElement, type ReactNode, use, useMemo } from 'react';
import { MoreMessages } from '../../i18n/messages-provider';
import { looksOf } from './look';

const Shelf = createContext<readonly ShelvedGame[]>([]);

/** Every game that the club has or once had, but for those without a screen. */
export function useShelf(): readonly ShelvedGame[] {
  return use(Shelf);
}

/** The games that can be played, in the order that the site shows them. */
export function useOfferedIds(): string[] {
  return useShelf().flatMap(({ id, offered }) => (offered ? id : []));
}

export function useInstalledGames(options?: { enabled: boolean; staleTime: number }): UseQueryResult<ShelvedGame[]> {
  const client = useClient();
  const language = useLanguage();
  return useQuery({
    queryKey: ['installed-games', language],
    queryFn: async () => (await client.installedGames.list({ language })).games,
    staleTime: 60_000,
    // A change of language must not unmount a match in play.
    placeholderData: (previous) => previous,
    meta: { impersonal: true },
    ...options,
  });
}

/** Gives every page the games' names, colours and covers, and none of their code. */
export function ShelfProvider({ shipped, children }: { shipped: ShelvedGame[]; children: ReactNode }): ReactElement {
  const installed = useInstalledGames().data;
  const { games, messages } = useMemo(() => {
    const games = [...new Map([...shipped, ...(installed ?? [])].map((game) => [game.id, game])).values()];
    return { games, messages: { games: Object.fromEntries(games.map(({ id, texts }) => [id, texts])) } };
  }, [shipped, installed]);
  return (
    <Shelf value={games}>
      <style>{looksOf(games)}</style>
      <MoreMessages messages={messages}>{children}</MoreMessages>
    </Shelf>
  );
}
