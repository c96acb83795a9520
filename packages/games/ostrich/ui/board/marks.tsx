import clsx from 'clsx';
import { type CSSProperties, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Point } from '../../rules/layout';
import { type Ground, offsetOf } from './geometry';
import { distance, layOutMarks } from './mark-layout';

export interface Mark {
  /** What it stands for on the track. */
  spot: Point;
  label: string;
  colour: string;
  face: ReactNode;
  onPress(): void;
}

interface MarksProps {
  ground: Ground;
  /** Round each ostrich that can be chosen. */
  rings: readonly (Mark & { isChosen: boolean })[];
  /** On whatever the chosen one can do. */
  discs: readonly Mark[];
}

type Placed<M> = M & { place: Point };

const ROUND = 'group absolute z-[102] grid aspect-square -translate-1/2 animate-appear place-items-center rounded-full';

/** Round buttons over the board, each as wide as a finger. One that had to leave its spot is tied to it by a line. */
export function Marks({ ground, ...marks }: MarksProps): ReactElement {
  const overlay = useRef<SVGSVGElement>(null);
  const [boardPx, setBoardPx] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setBoardPx(entry?.contentRect.width ?? 0));
    if (overlay.current?.parentElement) observer.observe(overlay.current.parentElement);
    return () => observer.disconnect();
  }, []);

  function layOut<M extends Mark>(some: readonly M[]): [placed: Placed<M>[], size: number] {
    if (boardPx === 0) return [[], 0];
    const { size, places } = layOutMarks(
      ground,
      some.map(({ spot }) => spot),
      boardPx,
    );
    return [some.map((mark, index) => ({ ...mark, place: places[index] ?? mark.spot })), size];
  }
  const [discs, discSize] = layOut(marks.discs);
  const [everyRing, ringSize] = layOut(marks.rings);
  const rings = everyRing.filter(
    ({ isChosen, place }) => isChosen || discs.every((disc) => distance(disc.place, place) >= ringSize),
  );
  const strays = rings.filter(({ isChosen, spot, place }) => !isChosen && distance(spot, place) > ringSize / 2);
  const boxAt = (place: Point, size: number): CSSProperties => ({
    ...offsetOf(ground, place),
    width: `${(100 * size) / ground.width}%`,
  });

  return (
    <>
      <svg
        ref={overlay}
        aria-hidden="true"
        viewBox={`${ground.left} ${ground.top} ${ground.width} ${ground.height}`}
        className="pointer-events-none absolute inset-0 z-[101] size-full"
      >
        {[...strays, ...discs].map(({ label, spot, place, colour }) => (
          <g key={label} stroke="#fff" strokeWidth={discSize / 16}>
            <line x1={spot.x} y1={spot.y} x2={place.x} y2={place.y} />
            <circle cx={spot.x} cy={spot.y} r={discSize / 10} fill={colour} />
          </g>
        ))}
      </svg>
      {rings.map((ring) => (
        // The chosen one's button spreads under the others, so that a tap anywhere else takes the choice back.
        <button
          key={ring.label}
          type="button"
          aria-label={ring.label}
          aria-pressed={ring.isChosen}
          onClick={ring.onPress}
          style={ring.isChosen ? undefined : { ...boxAt(ring.place, ringSize), borderColor: ring.colour }}
          className={clsx(
            ring.isChosen
              ? 'absolute inset-0 z-[101] cursor-default rounded-2xl -outline-offset-2'
              : [ROUND, 'border-2 shadow-[0_0_0_1.5px_#fff] transition-colors hover:bg-white/25'],
          )}
        >
          {strays.includes(ring) && <Disc {...ring} />}
        </button>
      ))}
      {discs.map((disc) => (
        <button
          key={disc.label}
          type="button"
          aria-label={disc.label}
          title={disc.label}
          onClick={disc.onPress}
          style={boxAt(disc.place, discSize)}
          className={ROUND}
        >
          <Disc {...disc} />
        </button>
      ))}
    </>
  );
}

/** Smaller than its button, so that the track shows between neighbours. */
function Disc({ colour, face }: Mark): ReactElement {
  return (
    <span
      style={{ background: colour }}
      className="absolute inset-[15%] grid place-items-center rounded-full border-2 border-white font-black text-white text-xs shadow-md transition-[scale] group-hover:scale-115"
    >
      {face}
    </span>
  );
}
