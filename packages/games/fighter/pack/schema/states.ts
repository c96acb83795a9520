import * as z from 'zod';
import { shape } from './art';
import { name, named, pixels, point, text } from './basics';

export const box = z
  .tuple([pixels, pixels, pixels.min(1), pixels.min(1)])
  .describe('Forward and up from the feet to the near bottom corner, then width and height');
export type Box = z.infer<typeof box>;

export const BUTTONS = ['LP', 'MP', 'HP', 'LK', 'MK', 'HK'] as const;
export const button = z.enum([...BUTTONS, 'punch', 'kick']);
export type Button = z.infer<typeof button>;

export const SPEEDS = ['walk', 'retreat', 'jump', 'leap'] as const;
const graded = z.union([pixels, z.tuple([pixels, pixels, pixels])]).describe('One number, or light, medium and heavy');
export type Graded = z.infer<typeof graded>;
const speed = z.union([graded, z.templateLiteral([z.enum(['', '-']), z.enum(SPEEDS)])]);
export type Speed = z.infer<typeof speed>;

const ticks = z.int().min(0).max(600);
const variables = named(z.int().min(-1_000_000).max(1_000_000), 16);

export const condition = z.strictObject({
  stick: z
    .string()
    .regex(/^[1-9]{1,9}$/)
    .describe('Any of these directions, as on a number pad')
    .optional(),
  button: button.optional(),
  after: ticks.describe('At least this many ticks into the state').optional(),
  contact: z.enum(['hit', 'blocked', 'any']).optional(),
  within: pixels.describe('The gap between the bodies is at most this').optional(),
  throwable: z.boolean().optional(),
  falling: z.boolean().optional(),
  projectile: z.boolean().describe("Whether one of this fighter's projectiles is in flight").optional(),
  atLeast: variables.optional(),
  script: name.optional(),
});
export type Condition = z.infer<typeof condition>;

/** What a frame can do, and so what a script can ask for. */
export const deed = z.strictObject({
  vx: speed.optional(),
  vy: speed.optional(),
  step: graded.describe('Moves forward at once by this many pixels').optional(),
  power: z.int().min(0).max(400).describe('Damage in per cent, until the state ends').optional(),
  spawn: name.optional(),
  release: name.describe('Lets go of a held opponent with this hit').optional(),
  sound: name.optional(),
  effect: name.optional(),
  at: point.describe('Where the effect appears').optional(),
  set: variables.optional(),
});
const action = deed.extend({ script: name.optional() });
export type Action = z.infer<typeof action>;

export const hit = z.strictObject({
  like: name.describe('The hit that supplies whatever is left out').optional(),
  damage: graded.optional(),
  chip: z.int().min(0).max(100).describe('The share of the damage that a block lets through, in per cent').optional(),
  guard: z.enum(['mid', 'high', 'low', 'throw']).optional(),
  stop: z.int().min(0).max(30).optional(),
  hitStun: z.int().min(1).max(60).optional(),
  blockStun: z.int().min(1).max(60).optional(),
  push: z.int().min(0).max(2000).optional(),
  launch: point.describe('Knocks down, at this speed').optional(),
  hold: name.describe('For a throw: the state in which the thrower holds the victim').optional(),
  breakable: z.boolean().optional(),
  sound: name.optional(),
  effect: name.optional(),
});
export type HitSource = z.infer<typeof hit>;

const frame = z.strictObject({
  ticks: ticks.min(1),
  pose: name,
  anchor: point.describe('Shifts the art from the feet').optional(),
  hurt: z
    .array(z.union([box, name]))
    .max(8)
    .describe("The posture's boxes if left out; [] is invulnerable")
    .optional(),
  hit: z.array(box).max(4).optional(),
  push: box.optional(),
  victim: z
    .tuple([pixels, pixels.min(0), pixels])
    .describe('Where a held opponent is, and their tilt')
    .optional(),
  do: action.optional(),
});
export type FrameSource = z.infer<typeof frame>;

export const POSTURES = ['stand', 'crouch', 'air'] as const;
export type Posture = (typeof POSTURES)[number];

export const state = z.strictObject({
  like: name.describe('The state that supplies whatever is left out').optional(),
  posture: z.enum(POSTURES).optional(),
  control: z.enum(['none', 'specials', 'full']).describe('Which moves can start here; "full" also blocks').optional(),
  frames: z.array(frame).min(1).max(60).optional(),
  loop: z.boolean().optional(),
  next: name.describe('The state after the last frame').optional(),
  land: name.describe('The state on touching the floor').optional(),
  hits: z.array(name).min(1).max(8).describe('One for each run of frames with hit boxes; the last repeats').optional(),
  cancels: z.array(name).max(12).describe('Moves, or "special", that can cut this short after contact').optional(),
  transitions: z
    .array(z.strictObject({ to: name, when: condition }))
    .max(8)
    .optional(),
  friction: z.int().min(0).max(500).optional(),
  dodgesProjectiles: z.boolean().optional(),
});
export type StateSource = z.infer<typeof state>;

export const move = z.strictObject({
  name: text.optional(),
  kind: z.enum(['special', 'throw', 'normal']).default('special'),
  motion: z
    .string()
    .regex(/^([1-9]{2,8}|\[4\]6|\[2\]8)$/, 'Write number-pad directions such as 236 or 623, or a charge: [4]6 or [2]8')
    .optional(),
  button,
  from: z.enum([...POSTURES, 'ground']).default('ground'),
  when: condition.optional(),
});
export type MoveSource = z.infer<typeof move>;

export const projectile = z.strictObject({
  at: point,
  vx: graded,
  vy: graded.default(0),
  gravity: z.int().min(0).max(300).default(0),
  ticks: ticks.min(1).default(180),
  box,
  hit: name,
  art: z.union([z.array(shape).min(1).max(20), name]).describe("Shapes, or a pose of the fighter's sheet"),
  spin: z.int().min(-90).max(90).default(0).describe('Degrees a tick'),
  trail: name.describe('An effect to leave behind').optional(),
});
export type ProjectileSource = z.infer<typeof projectile>;
