import clsx from 'clsx';
import type { CSSProperties, ReactElement, ReactNode } from 'react';

interface StageProps {
  /** The site's panel, as the screen was given it. */
  aside: ReactNode;
  /** The game's own panel: players, clocks, a move list. */
  panel?: ReactNode;
  /** Width over height of the board's area when the panels go below it, as on a phone. */
  aspect?: number;
  className?: string;
  children: ReactNode;
}

/** Gives a board all the room that the window has. Its area is a size container: measure in `cqw`, `cqh` or `cqmin`. */
export function Stage({ aside, panel, aspect = 1, className, children }: StageProps): ReactElement {
  return (
    <div className="flex flex-1 flex-col gap-3 p-2 lg:h-(--stage-height) lg:flex-none lg:flex-row lg:gap-4 lg:p-3">
      <div
        data-board
        style={{ '--aspect': aspect } as CSSProperties}
        className={clsx(
          'relative grid min-w-0 place-items-center [container-type:size] max-lg:aspect-(--aspect) max-lg:max-h-[calc(100dvh-1rem)] max-lg:w-full lg:flex-1',
          className,
        )}
      >
        {children}
      </div>
      <div className="flex shrink-0 flex-col gap-3 lg:-m-1 lg:w-84 lg:overflow-y-auto lg:p-1">
        {panel}
        {aside}
      </div>
    </div>
  );
}
