'use client';

import type { Game } from '@ludoteca/engine';
import { ErrorState, Loading } from '@ludoteca/ui';
import type { GameUi } from '@ludoteca/ui/game';
import { type ReactElement, type ReactNode, Suspense, useMemo } from 'react';
import { createPortal } from 'react-dom';
import { MoreMessages } from '../../i18n/messages-provider';
import { useLoadedGame } from './load-game';

interface WithGameUiProps {
  game: string;
  /** That of the match to be shown. An installed game has a screen for each version of its rules. */
  rulesVersion?: number;
  /** What shows meanwhile. */
  loading?: ReactElement | null;
  children: (ui: GameUi, rules: Game) => ReactNode;
}

/** Loads a game, whose messages and styles apply for as long as it is shown. */
export function WithGameUi({
  game,
  rulesVersion,
  loading = <Loading className="m-auto" />,
  children,
}: WithGameUiProps): ReactElement | null {
  const { data, error } = useLoadedGame(game, rulesVersion);
  const messages = useMemo(() => ({ games: { [game]: data?.messages } }), [game, data]);
  if (!data) return error ? <ErrorState error={error} onRetry={() => location.reload()} /> : loading;
  return (
    <MoreMessages messages={messages}>
      {data.styles && createPortal(<style>{data.styles}</style>, document.head)}
      <Suspense fallback={loading}>{children(data.ui, data.game)}</Suspense>
    </MoreMessages>
  );
}
