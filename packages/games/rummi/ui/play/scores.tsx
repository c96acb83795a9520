import { Table } from '@ludoteca/ui';
import clsx from 'clsx';
import { Crown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text';
import type { ScreenProps } from './props';

export function Points({ points }: { points: number }): ReactElement {
  const text = points > 0 ? `+${points}` : points < 0 ? `−${-points}` : '0';
  return (
    <span className={clsx('font-bold tabular-nums', points > 0 && 'text-success', points < 0 && 'text-danger')}>
      {text}
    </span>
  );
}

/** Each round so far, and the totals, best first. */
export function Scores({ match: { view, outcome }, names }: ScreenProps): ReactElement {
  const t = useText();
  const totalOf = (seat: number): number => view.players[seat]?.total ?? 0;
  const last = view.toPlay === null ? view.results.at(-1) : undefined;
  const hasWon = (seat: number): boolean => (outcome ? outcome.ranks[seat] === 1 : seat === last?.winner);
  const rounds = view.rounds > 1 ? view.results : [];
  return (
    <Table
      label={t('scores.label')}
      rows={view.seating.toSorted((one, other) => totalOf(other) - totalOf(one))}
      rowKey={(seat) => seat}
      highlight={hasWon}
      columns={[
        {
          header: t('scores.player'),
          className: 'w-full max-w-0',
          cell: (seat) => (
            <>
              <span className="flex items-center gap-1">
                <bdi className="truncate font-extrabold leading-tight">{names[seat]}</bdi>
                {hasWon(seat) && (
                  <Crown role="img" aria-label={t('scores.winner')} className="size-4 shrink-0 text-warning" />
                )}
              </span>
              {last && (
                <span className="block truncate text-muted text-xs">
                  {t('scores.left', { tiles: 0, value: 0, ...last.left[seat] })}
                </span>
              )}
            </>
          ),
        },
        ...rounds.map(({ scores }, index) => ({
          header: t('scores.round', { round: index + 1 }),
          align: 'right' as const,
          className: 'px-1! text-sm max-sm:px-0.5! max-sm:text-xs',
          cell: (seat: number) => <Points points={scores[seat] ?? 0} />,
        })),
        { header: t('scores.total'), align: 'right', cell: (seat) => <Points points={totalOf(seat)} /> },
      ]}
    />
  );
}
