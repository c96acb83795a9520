import { Badge } from '@ludoteca/ui';
import clsx from 'clsx';
import { Check, ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Play } from '../../rules/judge';
import type { TileSet } from '../../rules/sets';
import { byColour, type Tile } from '../../rules/tiles';
import { TileArt } from '../board/tile-art';
import { type Text, usePieceName, useText } from '../text';
import { emptiesRack, type ReviewedTurn, shortfallOf } from './turns';

export function turnName(t: Text, { round, number }: ReviewedTurn, hasRounds: boolean): string {
  return hasRounds ? t('review.roundAndTurn', { round, turn: number }) : t('turn', { turn: number });
}

/** What was laid beside the most that could have been. It opens on the rack and the two tables. */
export function TurnRow({ turn, hasRounds }: { turn: ReviewedTurn; hasRounds: boolean }): ReactElement {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const { position, played, best, move, byStandIn } = turn;
  const [laid, most, shortfall] = [played.laid.length, best.laid.length, shortfallOf(turn)];
  const notes = [
    byStandIn && t('review.standIn'),
    move.type === 'drew' && move.timedOut && t('moves.timedOut'),
    !position.opened && most > 0 && t('review.opening'),
    shortfall > 0 && emptiesRack(turn) && t('review.wholeRack'),
  ];
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="flex min-h-12 list-none items-center gap-3 px-3 py-1.5 -outline-offset-2 hover:bg-accent-soft">
        <span
          className={clsx('shrink-0 font-bold text-muted text-sm tabular-nums', hasRounds ? 'w-20 sm:w-36' : 'w-18')}
        >
          {turnName(t, turn, hasRounds)}
        </span>
        <span className="min-w-0 flex-1 leading-tight">
          <span className={most > 0 ? 'font-extrabold' : 'text-muted'}>{t('review.laidOf', { laid, most })}</span>
          <span className="block text-muted text-xs">{notes.filter(Boolean).join(' · ')}</span>
        </span>
        {shortfall > 0 && <Badge tone="danger">{t('review.missed', { count: shortfall })}</Badge>}
        {shortfall === 0 && most > 0 && (
          <Badge tone="success">
            <Check />
            {t('review.most')}
          </Badge>
        )}
        <ChevronDown className={clsx('size-4 shrink-0 text-muted transition', isOpen && 'rotate-180')} />
      </summary>
      {isOpen && (
        <div className="grid gap-2 p-2 pt-1 sm:grid-cols-2">
          <figure className="rounded-xl bg-sunken p-2 sm:col-span-2">
            <figcaption className="mb-1 font-bold text-sm">{t('review.rack')}</figcaption>
            <StillSet tiles={position.rack.toSorted(byColour)} fresh={best.laid} />
          </figure>
          <Outcome turn={turn} play={played} caption={t('review.played', { laid })} isAlone={shortfall === 0} />
          {shortfall > 0 && <Outcome turn={turn} play={best} caption={t('review.best', { most })} />}
        </div>
      )}
    </details>
  );
}

/** The table after a play, with the sets that it made or changed ahead of those that it left alone. */
function Outcome(props: { turn: ReviewedTurn; play: Play; caption: string; isAlone?: boolean }): ReactElement {
  const { turn, play, caption, isAlone } = props;
  const t = useText();
  const before = turn.position.table.map(spell);
  const changed = play.table.filter((set) => !before.includes(spell(set)));
  const untouched = play.table.filter((set) => !changed.includes(set));
  return (
    <figure className={clsx('felt space-y-2 rounded-xl p-2', isAlone && 'sm:col-span-2')}>
      <figcaption className="font-bold text-sm">{caption}</figcaption>
      {play.table.length === 0 && <p className="text-sm">{t('review.emptyTable')}</p>}
      {Object.entries({ changed, untouched }).map(([kind, sets]) => (
        <div
          key={kind}
          className={clsx(
            'flex flex-wrap gap-x-3 gap-y-1.5 empty:hidden',
            kind === 'untouched' && changed.length > 0 && 'opacity-65',
          )}
        >
          {sets.map((set) => (
            <StillSet key={set.join()} tiles={set} fresh={play.laid} />
          ))}
        </div>
      ))}
    </figure>
  );
}

/** `fresh` tiles are tinted, and stand proud of the rest. */
function StillSet({ tiles, fresh }: { tiles: TileSet; fresh: readonly Tile[] }): ReactElement {
  const nameOf = usePieceName();
  return (
    <span role="img" aria-label={tiles.map(nameOf).join(', ')} className="flex flex-wrap gap-y-1 pt-1">
      {tiles.map((tile) => (
        <TileArt
          key={tile}
          piece={tile}
          fresh={fresh.includes(tile)}
          className={clsx('h-9 lg:h-11', fresh.includes(tile) && '-translate-y-1')}
        />
      ))}
    </span>
  );
}

function spell(set: TileSet): string {
  return set.toSorted().join();
}
