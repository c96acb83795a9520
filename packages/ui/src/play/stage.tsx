import type { CSSProperties, ReactElement, ReactNode } from 'react';

interface StageProps {
  /** The site's panel, as the screen was given it. */
  aside: ReactNode;
  /** Players and clocks. On an upright phone they share a row above the board. */
  panel?: ReactNode;
  /** What the player presses, and their own secrets. On an upright phone they lie below the board. */
  controls?: ReactNode;
  /** The board's width over its height, or `fill` for one that can use any room. */
  aspect?: number | 'fill';
  className?: string;
  children: ReactNode;
}

/**
 * Fits a match into the window, with all of it in view, and gives the board whatever the rest leaves. The board's area
 * is a size container: measure in `cqw`, `cqh` or `cqmin`. What a phone has no room for belongs in `Extras`.
 */
export function Stage({ aside, panel, controls, aspect = 1, className, children }: StageProps): ReactElement {
  return (
    <div
      data-stage={aspect === 'fill' ? 'filled' : 'shaped'}
      data-square={aspect === 1 || undefined}
      style={{ '--aspect': aspect } as CSSProperties}
      className={className}
    >
      <div data-board>{children}</div>
      <div data-stage-side>
        <div data-stage-panel>{panel}</div>
        <div data-stage-controls>{controls}</div>
        <div data-stage-aside>{aside}</div>
      </div>
    </div>
  );
}
