'use client';

import { loadGameMessages, loadGameUi } from '@ludoteca/catalog/ui';
import { ErrorState, Loading, useLanguage } from '@ludoteca/ui';
import type { GameUi } from '@ludoteca/ui/game';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, Suspense } from 'react';
import type { Messages } from '../../i18n/messages';
import { MoreMessages } from '../../i18n/messages-provider';

async function load(game: string, locale: string): Promise<{ ui: GameUi; messages: Messages }> {
  const [ui, file] = await Promise.all([loadGameUi(game), loadGameMessages(game, locale)]);
  return { ui, messages: { games: { [game]: file } } };
}

/** Marks a query that loads code: it never goes stale, and is the same for every user. */
export const codeQuery = { staleTime: 'static', structuralSharing: false, meta: { impersonal: true } } as const;

interface WithGameUiProps {
  game: string;
  /** What shows meanwhile. */
  loading?: ReactElement | null;
  children: (ui: GameUi) => ReactNode;
}

/** Fetches one game's screens and texts, and nothing of any other game. */
export function WithGameUi({
  game,
  loading = <Loading className="m-auto" />,
  children,
}: WithGameUiProps): ReactElement | null {
  const locale = useLanguage();
  const { data, error } = useQuery({
    ...codeQuery,
    queryKey: ['game-ui', game, locale],
    queryFn: () => load(game, locale),
    // A change of language must not unmount a match in play.
    placeholderData: (previous, query) => (query?.queryKey[1] === game ? previous : undefined),
  });
  if (!data) return error ? <ErrorState error={error} onRetry={() => location.reload()} /> : loading;
  return (
    <MoreMessages messages={data.messages}>
      <Suspense fallback={loading}>{children(data.ui)}</Suspense>
    </MoreMessages>
  );
}
