import clsx from 'clsx';
import type { ReactElement } from 'react';

const metals = ['bg-[#f2c14b]', 'bg-[#cfd3d6]', 'bg-[#dba06b]'];

/** A rank, on a medal if it is one of the first three. */
export function Place({ rank }: { rank: number }): ReactElement {
  const metal = metals[rank - 1];
  return (
    <span
      className={clsx(
        'inline-grid h-7 min-w-7 shrink-0 place-items-center rounded-full font-extrabold text-sm tabular-nums',
        metal ? [metal, 'text-[#2a1b06] shadow-[inset_0_-2px_0_rgb(0_0_0/0.2)]'] : 'text-muted',
      )}
    >
      {rank}
    </span>
  );
}
