import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { Table } from '../../rules/sets';
import type { Tile } from '../../rules/tiles';
import { TILE_HEIGHT, TILE_WIDTH, TileArt } from '../board/tile-art';
import type { ScreenProps } from './props';

/** In hundredths of the square's side. */
const GAP = 3;
const WIDEST_TILE = 18;

/** The table, or the viewer's rack while nothing has been laid. */
export function Picture({ match: { view } }: Pick<ScreenProps, 'match'>): ReactElement {
  return <SetsPicture sets={view.table.length > 0 ? view.table : [view.rack ?? []]} />;
}

/** How many rows the sets take when they wrap as text does. A set wider than the square has rows to itself. */
function rowsOf(sets: Table, tileWidth: number): number {
  const room = 100 - 2 * GAP;
  let [rows, used] = [0, room];
  for (const { length } of sets) {
    const width = length * tileWidth;
    if (used + GAP + width <= room) used += GAP + width;
    else [rows, used] = [rows + Math.ceil(length / Math.floor(room / tileWidth)), width];
  }
  return rows;
}

function tileWidthFor(sets: Table): number {
  const heightAt = (width: number): number => GAP + rowsOf(sets, width) * (GAP + (width * TILE_HEIGHT) / TILE_WIDTH);
  let width = WIDEST_TILE;
  while (width > 1 && heightAt(width) > 100) width -= 0.5;
  return width;
}

export function SetsPicture({ sets, rack }: { sets: Table; rack?: readonly Tile[] }): ReactElement {
  const all = [...sets, ...(rack?.length ? [rack] : [])];
  const width = `${tileWidthFor(all)}cqw`;
  return (
    <div className="felt flex size-full flex-wrap place-content-center gap-[3cqw] p-[3cqw]">
      {all.map((set) => (
        <span
          key={set.join()}
          className={clsx(
            'flex flex-wrap justify-center',
            set === rack && 'wood rounded-sm outline-[1.5cqw] outline-wood',
          )}
        >
          {set.map((tile) => (
            <span key={tile} style={{ width }}>
              <TileArt piece={tile} />
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}
