import type { MatchTime } from '@ludoteca/engine';
import { useCountdown } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useMemo } from 'react';
import { colourOf, sideToMove } from '../../rules/sides';
import type { ChessScreenProps } from './use-line';

/** Until both have moved, says whose turn it is and for how long the match will wait. */
export function OpeningHint({ match, mode, now }: ChessScreenProps): ReactElement | null {
  const t = useTranslations('games.chess.board');
  const { moves, fen, firstMoveBy } = match.view;
  if (match.status !== 'active' || mode === 'replay' || moves.length >= 2) return null;
  const mover = sideToMove(fen);
  const isOwnTurn = mode === 'play' && match.ownSeats.length === 1 && match.seat === mover;
  return (
    <div className="grid min-h-11 content-center text-center max-lg:text-sm max-lg:leading-tight lg:px-3 lg:py-4">
      <p className="font-bold">{t(`${isOwnTurn ? 'yourMove' : 'toMove'}.${colourOf(mover)}`)}</p>
      {firstMoveBy !== null && <Countdown match={match} until={firstMoveBy} now={now} />}
    </div>
  );
}

function Countdown({
  match,
  until,
  now,
}: Pick<ChessScreenProps, 'match' | 'now'> & { until: MatchTime }): ReactElement {
  const t = useTranslations('games.chess.board');
  // Reckoned afresh on each update of the match, which may have moved match time.
  const fromMs = useMemo(() => until - now(), [until, now, match]);
  const seconds = Math.ceil(useCountdown(fromMs, true, 500) / 1000);
  return <p className="text-muted text-xs lg:text-sm tabular-nums">{t('firstMoveIn', { seconds })}</p>;
}
