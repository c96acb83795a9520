import { Avatar } from '@ludoteca/ui';
import clsx from 'clsx';
import { WifiOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { Move } from '../../rules/state';
import { TileArt } from '../board/tile-art';
import { type Text, useText } from '../text';
import type { ScreenProps } from './props';
import { Points } from './scores';

export function describeMove(t: Text, move: Move): string {
  if (move.type === 'played') return t(move.opening ? 'moves.opened' : 'moves.laid', { count: move.laid.length });
  return t(move.penalty ? 'moves.penalty' : move.timedOut ? 'moves.timedOut' : 'moves.drew', { count: move.count });
}

/** Everyone at the table, in turn order. */
export function Players({ match, names }: ScreenProps): ReactElement {
  const t = useText();
  const common = useTranslations('common');
  const { view } = match;
  const isCrowded = view.seating.length > 2;
  return (
    <ol aria-label={t('players.label')} className="grid auto-cols-fr grid-flow-col gap-1.5">
      {view.seating.map((seat) => {
        const { rackSize = 0, opened, total = 0, lastMove } = view.players[seat] ?? {};
        const name = names[seat] ?? '';
        const isToPlay = view.toPlay === seat && match.status === 'active';
        return (
          <li
            key={seat}
            aria-current={isToPlay || undefined}
            className={clsx(
              'flex min-w-0 items-center gap-1.5 rounded-xl border bg-surface px-1.5 py-1 transition sm:gap-2',
              isToPlay && 'border-lamp bg-lamp/20 ring-2 ring-lamp',
            )}
          >
            <span className={clsx('flex', isCrowded && 'max-sm:hidden')}>
              <Avatar name={name} size="sm" bot={Boolean(match.seats[seat]?.bot ?? match.standIns[seat])} />
            </span>
            <div className="min-w-0 flex-1 leading-tight">
              <div className="flex items-center gap-1 text-xs sm:text-sm">
                <bdi className="truncate font-extrabold">{name}</bdi>
                {match.away.some((absence) => absence.seat === seat) && (
                  <WifiOff role="img" aria-label={common('away')} className="size-3.5 shrink-0 text-danger" />
                )}
                {view.rounds > 1 && (
                  <span className={clsx(isCrowded && 'max-sm:hidden')}>
                    <Points points={total} />
                  </span>
                )}
              </div>
              <div className="truncate text-[11px] text-muted sm:text-xs">
                {lastMove ? describeMove(t, lastMove) : t('players.waiting')}
              </div>
            </div>
            <span
              role="img"
              aria-label={t('players.rack', { count: rackSize, opened: String(opened) })}
              title={t('players.rack', { count: rackSize, opened: String(opened) })}
              className={clsx(
                'grid h-7 w-5.5 shrink-0 place-items-center rounded-[5px] font-black text-sm tabular-nums sm:h-8 sm:w-6.5',
                opened
                  ? 'bg-[#fdf5e1] text-[#221d1a] shadow-[0_2px_0_#c9b48a] ring-1 ring-[#c9b48a]'
                  : 'border border-edge border-dashed text-muted',
              )}
            >
              {rackSize}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function Pool({ size }: { size: number }): ReactElement {
  const t = useText();
  return (
    <span
      role="img"
      aria-label={t('pool', { count: size })}
      title={t('pool', { count: size })}
      className="flex items-center gap-1.5 font-extrabold tabular-nums"
    >
      <span className={clsx('relative h-6 w-6', size === 0 && 'opacity-30')}>
        <TileArt piece="?0" className="absolute left-0 h-6 -rotate-12" />
        <TileArt piece="?0" className="absolute left-1.5 h-6 rotate-6" />
      </span>
      {size}
    </span>
  );
}
