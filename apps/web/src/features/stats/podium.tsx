import { Avatar } from '@ludoteca/ui';
import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Place } from './place';

const columns = ['col-start-2', 'col-start-1', 'col-start-3'];
const steps = ['h-24', 'h-17', 'h-12'];

interface PodiumPlace {
  key: string | number;
  name: string;
  rank: number;
  value: ReactNode;
}

/** Repeats the table's first three rows as a picture, so screen readers skip it. */
export function Podium({ places }: { places: readonly PodiumPlace[] }): ReactElement {
  return (
    <div
      aria-hidden
      className="felt grid grid-cols-3 items-end gap-1.5 overflow-hidden rounded-card px-4 pt-7 shadow-card"
    >
      {places.slice(0, 3).map((entry, at) => (
        <div
          key={entry.key}
          className={clsx('row-start-1 flex min-w-0 animate-rise flex-col items-center', columns[at])}
        >
          <Avatar
            name={entry.name}
            size="lg"
            className={clsx('ring-3', entry.rank === 1 ? 'ring-lamp' : 'ring-cream/30')}
          />
          <bdi className="mt-2 max-w-full truncate font-extrabold">{entry.name}</bdi>
          <span className="mb-2 font-bold text-lamp tabular-nums">{entry.value}</span>
          <div
            className={clsx(
              'wood flex w-full justify-center rounded-t-lg border-[#9a6134] border-t-4 pt-2',
              steps[entry.rank - 1],
            )}
          >
            <Place rank={entry.rank} />
          </div>
        </div>
      ))}
      {columns.map(
        (column, at) =>
          at >= places.length && (
            <div key={column} className={clsx('wood row-start-1 rounded-t-lg opacity-50', column, steps[at])} />
          ),
      )}
    </div>
  );
}
