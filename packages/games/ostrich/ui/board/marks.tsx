import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Point } from '../../rules/layout';
import { type Ground, offsetOf } from './geometry';
import { layOutMarks, type MarkLayout } from './mark-layout';

export interface Mark {
  /** What it stands for on the track. */
  spot: Point;
  label: string;
  colour: string;
  face: ReactNode;
  onPress(): void;
}

const UNMEASURED: MarkLayout = { size: 0, places: [] };

/** Round buttons over the board. One that had to leave its spot is tied to it by a line. */
export function Marks({ ground, marks }: { ground: Ground; marks: readonly Mark[] }): ReactElement {
  const overlay = useRef<SVGSVGElement>(null);
  const [boardPx, setBoardPx] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setBoardPx(entry?.contentRect.width ?? 0));
    if (overlay.current?.parentElement) observer.observe(overlay.current.parentElement);
    return () => observer.disconnect();
  }, []);

  const { size, places } =
    boardPx > 0
      ? layOutMarks(
          ground,
          marks.map(({ spot }) => spot),
          boardPx,
        )
      : UNMEASURED;
  const placed = marks.flatMap((mark, index) => (places[index] ? { ...mark, place: places[index] } : []));
  return (
    <>
      <svg
        ref={overlay}
        aria-hidden="true"
        viewBox={`${ground.left} ${ground.top} ${ground.width} ${ground.height}`}
        className="pointer-events-none absolute inset-0 z-[101] size-full"
      >
        {placed.map(({ label, spot, place, colour }) => (
          <g key={label} stroke="#fff" strokeWidth={size / 12}>
            <line x1={spot.x} y1={spot.y} x2={place.x} y2={place.y} />
            <circle cx={spot.x} cy={spot.y} r={size / 7} fill={colour} />
          </g>
        ))}
      </svg>
      {placed.map(({ label, place, colour, face, onPress }) => (
        <button
          key={label}
          type="button"
          data-cell
          aria-label={label}
          title={label}
          onClick={onPress}
          style={{ ...offsetOf(ground, place), width: `${(100 * size) / ground.width}%`, background: colour }}
          className="absolute z-[101] grid aspect-square -translate-x-1/2 -translate-y-1/2 animate-appear cursor-pointer place-items-center rounded-full border-2 border-white font-black text-white text-xs shadow-md transition-[scale] hover:scale-115"
        >
          {face}
        </button>
      ))}
    </>
  );
}
