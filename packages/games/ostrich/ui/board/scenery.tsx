import { fastRandom } from '@ludoteca/engine';
import type { ReactElement } from 'react';
import type { Point } from '../../rules/layout';
import { placesOf } from './course';
import type { Ground } from './geometry';

// Each piece is drawn in hundredths of a tile, standing on its origin.

const ACACIA = (
  <>
    <ellipse cx="4" cy="1" rx="30" ry="5" fill="#4a2c10" opacity="0.18" />
    <path
      d="M0 0c1-12-2-18-14-30M0-10c3-9 8-14 17-21M-1-14l1-19"
      fill="none"
      stroke="#6b4423"
      strokeWidth="3.5"
      strokeLinecap="round"
    />
    <path d="M-38-30c2-8 12-10 18-9 5-8 30-9 38-1 10-2 20 3 22 9-24 5-52 5-78 1z" fill="#557a33" />
    <path d="M-26-37c6-9 34-11 46-3-14 4-32 5-46 3z" fill="#739a42" />
  </>
);

const WATERHOLE = (
  <>
    <path d="M-36-6c0-12 20-18 40-16s34 9 32 19S14 11-4 10-36 4-36-6z" fill="#b98f4c" />
    <path d="M-30-6c0-9 17-13 34-12s28 7 26 14S12 6-3 5-30 1-30-6z" fill="#5fa9bd" />
    <path d="M-16-9h12m6 6h14" stroke="#d8f1f4" strokeWidth="1.5" strokeLinecap="round" />
    <path d="M27 2l-2-17m5 17 2-20m1 21 6-14" stroke="#557a33" strokeWidth="1.8" strokeLinecap="round" />
  </>
);

const HUT = (
  <>
    <ellipse cx="3" cy="1" rx="24" ry="4" fill="#4a2c10" opacity="0.18" />
    <path d="M-17-20h34V-2c-10 4-24 4-34 0z" fill="#b9693a" />
    <path d="M-17-9l4-4 4 4m18 0 4-4 4 4" fill="none" stroke="#fff4dd" strokeWidth="1.5" />
    <path d="M-5 1V-9a5 5 0 0 1 10 0V1z" fill="#3b2414" />
    <path d="M0-44l23 25c-14 5-32 5-46 0z" fill="#e0b95c" stroke="#a9772f" strokeLinejoin="round" />
    <path d="M0-42l-11 25M0-42v26m0-26 11 25" stroke="#a9772f" strokeWidth="0.8" />
  </>
);

const GRASS = <path d="M0 0l-5-8M1 0v-11M2 0l6-8" stroke="#8a8f34" strokeWidth="1.5" strokeLinecap="round" />;

export const ROCK = (
  <>
    <ellipse cx="1" cy="8" rx="13" ry="3.5" fill="#4a2c10" opacity="0.3" />
    <path d="M-12 7l2-11 7-7 9 2 6 9-1 8z" fill="#7d746c" stroke="#4f4842" strokeWidth="0.8" strokeLinejoin="round" />
    <path d="M-10-4l7-7 9 2-4 7-7 2z" fill="#a69c91" />
    <path d="M2-2l3 10 6 0 1-8-6-9z" fill="#655d56" />
  </>
);

export const NEST = (
  <>
    <ellipse cy="7" rx="16" ry="7.5" fill="#8a5a26" />
    <ellipse cy="6" rx="11.5" ry="4.5" fill="#5c3814" />
    <path
      d="M-18 6l9 6m-5-11 8-2M18 7l-9 6m5-12-8-2M-5 14h11"
      stroke="#e0b95c"
      strokeWidth="1.2"
      strokeLinecap="round"
    />
  </>
);

export function Placed({ at, children }: { at: Point; children: ReactElement }): ReactElement {
  return <g transform={`translate(${at.x} ${at.y}) scale(0.01)`}>{children}</g>;
}

/** Fills the places on the grid that the track leaves free, the same way every time. */
export function Scenery({ ground }: { ground: Ground }): ReactElement {
  const random = fastRandom(ground.legs.length);
  const taken = new Set(placesOf(ground).map(({ x, y }) => `${x} ${y}`));
  const { left, top, width, height, stretch } = ground;
  const landmarks = [ACACIA, WATERHOLE, ACACIA, HUT];
  const pieces: ReactElement[] = [];
  let free = 0;
  for (let y = Math.ceil(top / stretch.y); y < (top + height) / stretch.y; y++) {
    for (let x = Math.ceil(left / stretch.x); x < (left + width) / stretch.x; x++) {
      if (taken.has(`${x} ${y}`)) continue;
      const near = (spread: number): Point => ({
        x: x * stretch.x + (random.float() - 0.5) * spread,
        y: y * stretch.y + 0.12 + (random.float() - 0.5) * spread,
      });
      for (const tuft of [1, 2, 3, 4])
        pieces.push(
          <Placed key={`${x} ${y} ${tuft}`} at={near(0.75)}>
            {GRASS}
          </Placed>,
        );
      pieces.push(
        <Placed key={`${x} ${y}`} at={near(0.2)}>
          {landmarks[free++ % landmarks.length] ?? ACACIA}
        </Placed>,
      );
    }
  }
  return <g>{pieces}</g>;
}
