'use client';

import { ErrorState, Loading } from '@ludoteca/ui';
import { notFound } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { useInstalledGames, useShelf } from './shelf';

/** The server has titled the page without the name of an installed game, which it does not know. */
function useNameInTitle(name: unknown): void {
  useEffect(() => {
    if (typeof name !== 'string') return;
    const [plain, named] = [document.title, `${name} · ${document.title}`];
    document.title = named;
    return () => {
      if (document.title === named) document.title = plain;
    };
  }, [name]);
}

/** A game's page, or the not-found page if the club has never had it. Only the browser can ask for an installed one's texts. */
export function KnownGame({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const isKnown = useShelf().some((game) => game.id === id);
  const { data, isFetching, error, refetch } = useInstalledGames({ enabled: !isKnown, staleTime: 0 });
  useNameInTitle(data?.find((game) => game.id === id)?.texts.name);
  if (isKnown) return children;
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return isFetching || !data || data.some((game) => game.id === id) ? <Loading className="m-auto" /> : notFound();
}
