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

/** Everyone at the table, in turn order. `className` lays the plates out, and each adapts to the width that it gets. */
export function Players({ screen, className }: { screen: ScreenProps; className: string }): ReactElement {
  const t = useText();
  return (
    <ol aria-label={t('players.label')} className={clsx('grid', className)}>
      {screen.match.view.seating.map((seat) => (
        <Plate key={seat} screen={screen} seat={seat} />
      ))}
    </ol>
  );
}

function Plate({ screen: { match, names }, seat }: { screen: ScreenProps; seat: number }): ReactElement {
  const t = useText();
  const common = useTranslations('common');
  const { view } = match;
  const { rackSize = 0, opened = false, total = 0, lastMove } = view.players[seat] ?? {};
  const name = names[seat] ?? '';
  const rack = t('players.rack', { count: rackSize, opened: String(opened) });
  const isToPlay = view.toPlay === seat && match.status === 'active';
  return (
    <li
      aria-current={isToPlay || undefined}
      className={clsx(
        '@container rounded-xl border transition',
        isToPlay ? 'border-lamp bg-lamp/20 ring-1 lg:ring-2 ring-lamp' : 'bg-surface',
      )}
    >
      <div className="grid h-10 grid-cols-[auto_minmax(0,1fr)_auto] content-center items-center px-1.5 leading-tight @3xs:h-13 @3xs:px-2.5">
        <span className="row-span-2 mr-2 hidden @min-[8rem]:flex">
          <Avatar name={name} size="sm" bot={Boolean(match.seats[seat]?.bot ?? match.standIns[seat])} />
        </span>
        <span className="col-start-2 row-start-1 flex items-center gap-1 text-xs @max-[8rem]:col-end-4 @3xs:text-base">
          <bdi className="truncate font-extrabold">{name}</bdi>
          {match.away.some((absence) => absence.seat === seat) && (
            <WifiOff role="img" aria-label={common('away')} className="size-3.5 shrink-0 text-danger" />
          )}
        </span>
        <span className="col-start-2 row-start-2 truncate text-xs text-muted @3xs:text-sm">
          {view.rounds > 1 && view.results.length > 0 && (
            <span className="mr-1.5 @max-[8rem]:hidden">
              <Points points={total} />
            </span>
          )}
          {lastMove && describeMove(t, lastMove)}
        </span>
        <span
          role="img"
          aria-label={rack}
          title={rack}
          className={clsx(
            'col-start-3 row-start-2 row-end-3 grid size-4.5 place-items-center rounded-[5px] font-black text-xs tabular-nums @min-[8rem]:row-start-1 @min-[8rem]:h-7 @min-[8rem]:w-6 @min-[8rem]:text-sm @3xs:h-9 @3xs:w-7.5 @3xs:text-base',
            opened
              ? 'bg-[#fdf5e1] text-[#221d1a] shadow-[0_2px_0_#c9b48a] ring-1 ring-[#c9b48a]'
              : 'border border-edge border-dashed text-muted',
          )}
        >
          {rackSize}
        </span>
      </div>
    </li>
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
