import type { PropArt } from '../../rules/course/format';
import { BRASS, INK } from './colours';
import { circle, type Shape } from './hulls';

// What lies about a course, as SVG paths, for the race and for the illustrated rules alike.

export const COIN: readonly Shape[] = [
  { path: circle(0, 0, 15), fill: '#f5b324', stroke: '#8a5510', width: 2 },
  { path: circle(0, 0, 10.5), fill: '#ffdd66' },
  { path: 'M0-8L2.3-2.7L8-2.3L3.6 1.5L5 7L0 4L-5 7L-3.6 1.5L-8-2.3L-2.3-2.7Z', fill: '#d98e14' },
];

export const ARROW: readonly Shape[] = [
  { path: 'M-34-9H4V-23L36 0L4 23V9H-34L-26 0Z', fill: '#fff3b0', stroke: '#b8791a', width: 3 },
];

export const BUBBLE: readonly Shape[] = [
  { path: circle(0, 0, 14), fill: '#ffffff30', stroke: '#ffffffd0', width: 2 },
  { path: 'M-8-3A9 9 0 0 1-2-9', stroke: '#fff', width: 2.5 },
];

export const BUOY: readonly Shape[] = [
  { path: circle(0, 0, 8), fill: '#8dffb0', stroke: INK, width: 1.5 },
  { path: 'M-7.3 1A7.3 7.3 0 0 0 7.3 1Z', fill: '#00000030' },
];

export const FISH: readonly Shape[] = [{ path: 'M16 0Q4-11-9-2L-17-8Q-14 0-17 8L-9 2Q4 11 16 0Z', fill: '#fff' }];

export function lantern(lit: boolean): Shape[] {
  return [
    { path: circle(0, -29, 5), stroke: BRASS, width: 3 },
    { path: 'M-13-14H13L16 16H-16Z', fill: lit ? '#fff2a8' : '#35507a', stroke: INK, width: 2 },
    { path: 'M0 12Q-9 5 0-8Q9 5 0 12Z', fill: lit ? '#ff9330' : '#22304d' },
    { path: 'M-17-14L0-26L17-14ZM-19 16H19V23H-19Z', fill: BRASS, stroke: INK, width: 2 },
  ];
}

/** The first spoke points right, as in the rules. */
export function wheelShapes(radius: number, spokes: number): Shape[] {
  const arms = (from: number, to: number) =>
    Array.from({ length: spokes }, (_, spoke) => {
      const [x, y] = [Math.cos((spoke * 2 * Math.PI) / spokes), Math.sin((spoke * 2 * Math.PI) / spokes)];
      return `M${(x * from).toFixed(1)} ${(y * from).toFixed(1)}L${(x * to).toFixed(1)} ${(y * to).toFixed(1)}`;
    }).join('');
  return [
    { path: circle(0, 0, radius * 0.3), stroke: INK, width: 11 },
    { path: circle(0, 0, radius * 0.3), stroke: '#7d8796', width: 6 },
    { path: arms(0, radius), stroke: INK, width: 24 },
    { path: arms(0, radius), stroke: '#a8733c', width: 18 },
    { path: arms(0, radius * 0.6), stroke: '#7d5228', width: 2 },
    { path: arms(radius * 0.7, radius), stroke: '#e5483d', width: 18 },
    { path: arms(radius * 0.8, radius * 0.9), stroke: '#fff4dd', width: 9 },
    { path: circle(0, 0, 20), fill: BRASS, stroke: INK, width: 3 },
    { path: circle(0, 0, 7), fill: INK },
  ];
}

const TIMBER = { fill: '#5a4030', stroke: '#2f2119', width: 3 };
const MARBLE = { fill: '#cfd6c8', stroke: '#74827a', width: 2 };

/** Each stands on the origin, and reaches a little below it into the sand. */
export const PROPS: Record<PropArt, readonly Shape[]> = {
  anchor: [
    { path: `M14-84L0 4M-12-72L34-64M-40-32Q-36 2 0 4Q34 12 46-18${circle(16, -94, 9)}`, stroke: '#44505e', width: 9 },
    { path: 'M-50-24L-42-46L-28-28ZM34-20L54-32L54-10Z', fill: '#44505e' },
  ],
  amphora: [
    { path: 'M-7-52Q-26-54-17-34M9-52Q28-54 19-34', stroke: '#9c4f2c', width: 4 },
    { path: 'M-10-62H12L8-46Q30-32 14 0L1 16L-12 0Q-28-32-6-46Z', fill: '#c96f3f', stroke: '#7a3c20', width: 2 },
    { path: 'M-16-28H18M-16-21H18', stroke: '#f0c690', width: 2 },
  ],
  column: [
    { path: 'M-17-4V-112L-6-122L3-110L17-128V-4Z', ...MARBLE },
    { path: 'M-8-10V-108M1-10V-102M9-10V-110', stroke: '#97a59a', width: 2 },
    { path: 'M-23-14H23V-4H29V20H-29V-4H-23Z', ...MARBLE },
  ],
  wreck: [
    { path: 'M-6-50L18-190M-36-160L62-142M70-44L84-104', stroke: '#3f2d21', width: 8 },
    { path: 'M-30-156L56-140L48-96L34-112L20-88L4-108L-14-94L-32-110Z', fill: '#d9d2b8a0' },
    { path: 'M-140-96L-84-88L-80-62L96-40L160-62L124 0L100 34H-104Q-134-20-140-96Z', ...TIMBER },
    { path: 'M-132-52L128-16M-124-26L116 6', stroke: '#3f2d21', width: 2 },
    { path: `${circle(-56, -42, 7)}${circle(-16, -37, 7)}M30-34L54-24L72-30L62-4L40 2L44-14Z`, fill: '#1d150f' },
  ],
};
