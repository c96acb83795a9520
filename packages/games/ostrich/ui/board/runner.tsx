import { useReducedMotion } from '@ludoteca/ui';
import clsx from 'clsx';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { poseOf } from '../../rules/layout';
import type { Ostrich, Race } from '../../rules/race';
import type { Deed } from '../../rules/state';
import { type Ground, offsetOf, spotOf } from './geometry';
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
  label: string;
  /** The move that has just brought it here. */
  moved?: Moved;
  chosen: boolean;
  /** Given while it can be chosen. */
  onChoose?: () => void;
}

export function Runner({ ground, race, ostrich, label, moved, chosen, onChoose }: RunnerProps): ReactElement {
  const element = useRef<HTMLButtonElement>(null);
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
    <button
      ref={element}
      type="button"
      data-cell
      aria-label={label}
      aria-pressed={onChoose && chosen}
      disabled={!onChoose}
      onClick={onChoose}
      style={{
        ...offsetOf(ground, spot),
        width: `${(100 * WIDTH) / ground.width}%`,
        zIndex: Math.round(10 * (spot.y - ground.top)),
      }}
      className={clsx(
        'absolute -translate-x-1/2 -translate-y-[72%] rounded-full disabled:pointer-events-none',
        onChoose && 'cursor-pointer drop-shadow-[0_0_3px_#fff] transition-[scale] hover:scale-110',
        chosen && 'scale-115 drop-shadow-[0_0_6px_#fff]',
      )}
    >
      <OstrichArt
        ostrich={ostrich}
        scared={race.scared.includes(ostrich)}
        facesLeft={Math.cos((spot.heading * Math.PI) / 180) < -0.1}
      />
    </button>
  );
}

/** Runs the path stride by stride. The last keyframe is left out, so it ends wherever the element now stands. */
function run(element: HTMLElement, ground: Ground, { ostrich, from, path }: Moved): Animation[] {
  const spots = [spotOf(ground, ostrich, from, 0), ...path.map((stride) => poseOf(ground, stride))];
  const keyframes = path.flatMap(({ over }, index): Keyframe[] => {
    const [start = ground.start, end = start] = [spots[index], spots[index + 1]];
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
