import { useReducedMotion } from '@ludoteca/ui';
import clsx from 'clsx';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Ostrich, Race } from '../../rules/race';
import type { Deed } from '../../rules/state';
import { type Ground, middleOf, offsetOf, spotOf } from './geometry';
import { OstrichArt } from './ostrich-art';

export const STRIDE_MS = 190;
/** In tiles. */
const WIDTH = 0.36;
const BOUNCE = { step: 0.04, hop: 0.34 };

type Moved = Extract<Deed, { type: 'moved' }>;

interface RunnerProps {
  ground: Ground;
  race: Race;
  ostrich: Ostrich;
  /** Null while a button stands for it. */
  label: string | null;
  /** The move that has just brought it here. */
  moved?: Moved;
  chosen: boolean;
}

export function Runner({ ground, race, ostrich, label, moved, chosen }: RunnerProps): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const still = useReducedMotion();
  const spot = spotOf(ground, ostrich, race.positions[ostrich], race.podium.indexOf(ostrich));

  useLayoutEffect(() => {
    if (!moved || still || !element.current) return;
    const animations = run(element.current, ground, moved);
    return () => {
      for (const animation of animations) animation.cancel();
    };
  }, [moved, still, ground]);

  return (
    <div
      ref={element}
      role="img"
      aria-label={label ?? undefined}
      aria-hidden={label === null}
      style={{
        ...offsetOf(ground, spot),
        width: `${(100 * WIDTH * Math.cbrt(ground.stretch.x * ground.stretch.y)) / ground.width}%`,
        zIndex: Math.round(10 * (spot.y - ground.top)),
      }}
      className={clsx(
        'absolute -translate-x-1/2 -translate-y-[72%] transition-[scale]',
        chosen && 'scale-115 drop-shadow-[0_0_6px_#fff]',
      )}
    >
      <OstrichArt
        ostrich={ostrich}
        scared={race.scared.includes(ostrich)}
        facesLeft={Math.cos((spot.heading * Math.PI) / 180) < -0.1}
      />
    </div>
  );
}

/** Runs the path stride by stride. The last keyframe is left out, so it ends wherever the element now stands. */
function run(element: HTMLElement, ground: Ground, { ostrich, from, path }: Moved): Animation[] {
  const spots = [spotOf(ground, ostrich, from, 0), ...path.map((stride) => middleOf(ground, stride))];
  const keyframes = path.flatMap(({ over }, index): Keyframe[] => {
    const [start = ground.start[0], end = start] = [spots[index], spots[index + 1]];
    const top = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - (over ? BOUNCE.hop : BOUNCE.step) };
    return [
      { ...offsetOf(ground, start), offset: index / path.length, zIndex: 100 },
      { ...offsetOf(ground, top), offset: (index + 0.5) / path.length, zIndex: 100 },
    ];
  });
  const legs = [...element.querySelectorAll('[data-leg]')].map((leg, index) =>
    leg.animate(
      { rotate: ['0deg', index ? '40deg' : '-40deg', index ? '-40deg' : '40deg', '0deg'] },
      { duration: STRIDE_MS, iterations: path.length },
    ),
  );
  return [element.animate(keyframes, path.length * STRIDE_MS), ...legs];
}
