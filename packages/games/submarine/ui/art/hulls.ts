import type { Model } from '../../rules/craft';
import { PARTS, type Paint, type Part } from '../../rules/loadout';
import { BRASS, GLASS, INK, PAINTS } from './colours';

// Each submarine is a list of SVG paths that face right, which the workshop shows as SVG and the race bakes on a canvas.

export interface Shape {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

export interface Drawing {
  behind: readonly Shape[];
  hull: string;
  /** Clipped to the hull. */
  skin: readonly Shape[];
  front: readonly Shape[];
}

/** The box that holds any submarine. */
export const FRAME = { x: -60, y: -44, width: 124, height: 80 };

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

const solid = (path: string, fill: string): Shape => ({ path, fill, stroke: INK, width: 1.8 });
const seams = (path: string): Shape => ({ path, stroke: '#1b243348', width: 1 });
const rivets = (x: number, ys: number[]): Shape => ({
  path: ys.map((y) => circle(x, y, 0.9)).join(''),
  fill: '#1b243380',
});

function porthole(x: number, y: number, radius: number): Shape[] {
  return [
    { path: circle(x, y, radius), fill: BRASS, stroke: INK, width: 1.3 },
    { path: circle(x, y, radius * 0.66), fill: GLASS, stroke: '#1b243370', width: 0.8 },
    { path: circle(x - radius * 0.2, y - radius * 0.22, radius * 0.2), fill: '#fff' },
  ];
}

const NOSE = 'M20-40Q30 0 20 40H70V-40Z';
const TAIL = 'M-20-40Q-27 0-20 40H-70V-40Z';
const PROPELLER = solid('M-42 1H-50M-50 1C-56-6-54-13-50-13S-46-6-50 1C-56 8-54 15-50 15S-46 8-50 1Z', BRASS);
const LIGHT: Shape[] = [
  { path: 'M-60 8Q0 20 60 4V40H-60Z', fill: '#10204038' },
  { path: 'M-18-13Q4-19 26-11', stroke: '#ffffff70', width: 3 },
];

const DRAWINGS: Record<Model, Drawing> = {
  ictineo: {
    behind: [
      PROPELLER,
      solid('M-24-12Q-34-27-45-24Q-39-12-41 1Q-39 14-45 26Q-34 29-24 14Z', 'tail'),
      solid('M-10-18Q-10-34 2-34T14-18Z', 'nose'),
      solid('M-1-34V-38H5V-34Z', BRASS),
      ...porthole(3, -26, 4),
      solid('M-8 20L-12 28H14L16 20Z', 'tail'),
    ],
    hull: 'M45 2C45-12 27-21 0-21C-18-21-32-10-43-3V5C-32 12-18 23 0 23C27 23 45 15 45 2Z',
    skin: [seams('M-44-2Q0-24 46-5M-44 0Q0-8 46 0M-44 2Q0 12 46 4M-44 4Q0 28 46 8'), ...LIGHT],
    front: [rivets(28, [-11, -5, 8, 14]), ...porthole(-9, 1, 6), ...porthole(9, 1, 6), ...porthole(36, 1, 5)],
  },
  swordfish: {
    behind: [
      PROPELLER,
      solid('M-28-6L-47-27Q-41-8-42 1Q-41 10-47 27L-28 8Z', 'tail'),
      solid('M12-14Q4-34-18-36Q-9-26-14-12Z', 'tail'),
      solid('M42-2L62 1L42 5Z', BRASS),
    ],
    hull: 'M48 1C38-11 20-18 0-18C-16-18-32-9-44-2V4C-32 11-16 20 0 20C20 20 38 13 48 1Z',
    skin: [seams('M-10-20V22M6-20V22'), { path: 'M-23 8H25', stroke: '#ffffffb0', width: 2 }, ...LIGHT],
    front: [
      solid('M12-9Q26-11 35-2H14Q11-5 12-9Z', GLASS),
      ...porthole(-12, -2, 4.2),
      ...porthole(1, -2, 4.2),
      solid('M8 12L-12 28L-7 12Z', 'tail'),
    ],
  },
  turtle: {
    behind: [
      PROPELLER,
      solid('M-28-10L-42-17Q-46 1-42 19L-28 12Z', 'tail'),
      solid('M-2-30V-40H10V-35H3V-30Z', BRASS),
      solid('M-13-22V-29Q-1-34 11-29V-22Z', 'nose'),
    ],
    hull: 'M39 2C39-15 22-26 0-26S-38-14-38 2S-21 27 0 27S39 18 39 2Z',
    skin: [
      seams('M-9-11H5L12 1L5 13H-9L-16 1ZM-9-11L-14-26M5-11L10-26M12 1H25M5 13L10 28M-9 13L-14 28M-16 1H-24'),
      ...LIGHT,
    ],
    front: [
      rivets(-28, [-8, -2, 4, 10]),
      ...porthole(-2, 1, 6),
      ...porthole(28, 0, 9.5),
      solid('M14 19Q10 34-8 33Q2 27 3 19Z', 'tail'),
    ],
  },
};

export function drawingOf(model: Model, paint: Paint): Drawing {
  const { behind, hull, skin, front } = DRAWINGS[model];
  const painted = (shapes: readonly Shape[]) =>
    shapes.map((shape) =>
      PARTS.includes(shape.fill as Part) ? { ...shape, fill: PAINTS[paint[shape.fill as Part]] } : shape,
    );
  return {
    hull,
    behind: painted(behind),
    skin: painted([{ path: hull, fill: 'body' }, solid(NOSE, 'nose'), solid(TAIL, 'tail'), ...skin]),
    front: painted([{ path: hull, stroke: INK, width: 2 }, ...front]),
  };
}
