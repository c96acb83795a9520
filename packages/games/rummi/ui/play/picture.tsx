import type { ReactElement } from 'react';
import type { Table } from '../../rules/sets';
import { TileArt } from '../board/tile-art';
import type { ScreenProps } from './props';

/** The share of the square that tiles cover, which leaves room for the gaps between sets. */
const COVERED = 0.4;

/** The table, or the viewer's rack while nothing has been laid. */
export function Picture({ match: { view } }: Pick<ScreenProps, 'match'>): ReactElement {
  return <SetsPicture sets={view.table.length > 0 ? view.table : [view.rack ?? []]} />;
}

export function SetsPicture({ sets }: { sets: Table }): ReactElement {
  const width = `${Math.min(18, 100 * Math.sqrt(COVERED / sets.flat().length))}cqw`;
  return (
    <div className="felt flex size-full flex-wrap place-content-center gap-[3cqw] p-[3cqw]">
      {sets.map((set) => (
        <span key={set.join()} className="flex flex-wrap justify-center">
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
