import * as z from 'zod';
import { OSTRICHES } from './race';
import { DOUBLINGS } from './score';
import { LANES, ROWS_PER_TILE } from './track';

const MAX_TILES = 7;
const MAX_RED_DICE = 6;

export const optionsSchema = z.strictObject({
  track: z.enum(['teda', 'nuba', 'noamomi', 'random']).default('teda'),
  tiles: z
    .int()
    .min(4)
    .max(MAX_TILES)
    .default(5)
    .meta({ onlyWhen: { track: 'random' } }),
  redDice: z.int().min(5).max(MAX_RED_DICE).default(MAX_RED_DICE),
  doubling: z.enum(DOUBLINGS).default('scared'),
  /** Applies only when several people play online. */
  turnSeconds: z.int().min(15).max(300).default(60).meta({ clock: true }),
});
export type OstrichOptions = z.infer<typeof optionsSchema>;

const indexBelow = (count: number) => z.int().min(0).lt(count);
const ostrich = z.literal(OSTRICHES);
const square = z.strictObject({ row: indexBelow(MAX_TILES * ROWS_PER_TILE), lane: indexBelow(LANES.length) });

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('roll') }),
  z.strictObject({
    type: z.literal('reroll'),
    red: z.array(indexBelow(MAX_RED_DICE)).max(MAX_RED_DICE),
    black: z.boolean(),
  }),
  z.strictObject({ type: z.literal('move'), ostrich, to: z.union([square, z.literal('finish')]) }),
  z.strictObject({ type: z.literal('scare'), ostrich }),
  z.strictObject({ type: z.literal('calm'), ostrich }),
  z.strictObject({ type: z.literal('pass') }),
]);
export type OstrichAction = z.infer<typeof actionSchema>;
