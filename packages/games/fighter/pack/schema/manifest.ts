import * as z from 'zod';
import { art, effect, shape } from './art';
import { colour, fileName, identity, named, pixels, point, text } from './basics';
import { music, sound } from './sound';
import { box, hit, move, projectile, state } from './states';

const speed = z.int().min(1).max(2400);

const stats = z.strictObject({
  life: z.int().min(1).max(5000).default(1000),
  size: z.int().min(60).max(140).default(100).describe('Scales the art and every box, in per cent'),
  power: z.int().min(10).max(400).default(100).describe('Scales all damage dealt, in per cent'),
  walk: speed.default(270).describe('Pixels a second, like every speed'),
  retreat: speed.default(210),
  jump: speed.default(1340),
  leap: speed.default(370).describe('The speed across of a jump forward or back'),
  gravity: z.int().min(30).max(300).default(64).describe('Speed lost each tick in the air'),
});
export type Stats = z.infer<typeof stats>;

/** The parts of a fighter that are laid over the inherited ones, name by name. */
export const repertoire = z.strictObject({
  boxes: named(z.array(box).max(8), 50).default({}),
  hits: named(hit, 100).default({}),
  states: named(state, 150).default({}),
  moves: named(move, 60).default({}).describe('By the state that each starts. Earlier ones win a tie'),
  projectiles: named(projectile, 12).default({}),
  effects: named(effect, 30).default({}),
  sounds: named(sound, 50).default({}),
});

const fighterManifest = z.strictObject({
  ...identity,
  kind: z.literal('fighter'),
  name: z.string().normalize().min(1).max(16),
  colour: colour.default('#8a6fd1'),
  blurb: text.optional(),
  quote: text.describe('Said after a win').optional(),
  ending: text.describe('Shown at the end of the arcade').optional(),
  stats: stats.prefault({}),
  art: z.union([fileName('json'), art]),
  script: fileName('lua').optional(),
  variables: named(z.int().min(-1_000_000).max(1_000_000), 16).default({}).describe('Their values as a round starts'),
  ...repertoire.shape,
});
export type FighterManifest = z.infer<typeof fighterManifest>;

const parallax = z.number().min(0).max(2);
const layer = z
  .strictObject({
    area: z
      .tuple([pixels, pixels, pixels.min(1).max(2400), pixels.min(1).max(700)])
      .describe('Left, top, width, height'),
    parallax: z.union([parallax, z.tuple([parallax, parallax])]).describe('Two numbers slant a floor: top and bottom'),
    shapes: z.array(shape).max(200).optional(),
    image: fileName('png').optional(),
    sway: z
      .tuple([pixels, pixels, z.int().min(2).max(6000)])
      .describe('Across, down, and ticks a cycle')
      .optional(),
    flicker: z.number().min(0).max(1).optional(),
  })
  .refine(({ shapes, image }) => (shapes === undefined) !== (image === undefined), 'A layer needs "shapes" or "image"');
export type Layer = z.infer<typeof layer>;

const stageManifest = z.strictObject({
  ...identity,
  kind: z.literal('stage'),
  name: text,
  training: z.boolean().default(false).describe('Used for training, and never drawn at random'),
  layers: z.array(layer).min(1).max(12).describe('From back to front'),
  weather: z
    .strictObject({ colour, count: z.int().min(1).max(120), size: point, speed: point })
    .describe('Drifting specks, such as petals, snow or rain')
    .optional(),
  music: music.optional(),
});
export type StageManifest = z.infer<typeof stageManifest>;

export const manifest = z.discriminatedUnion('kind', [fighterManifest, stageManifest]);
