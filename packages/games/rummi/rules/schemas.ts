import * as z from 'zod';
import { FACES, TILES } from './tiles';

const face = z.enum(FACES);
export const tilesSchema = z.array(z.enum(TILES, 'Expected a tile such as "r7a" or "Jb"')).max(TILES.length);
export const tableSchema = z.array(tilesSchema.min(1)).max(TILES.length);
const faces = z.array(face).min(1).max(TILES.length);

/** A deal fixed in advance, for a lesson or a test. Seat 0 starts, and the other tiles are shuffled into the pool. */
const prepared = z.strictObject({
  table: z.array(faces).max(TILES.length).default([]),
  racks: z.array(faces).max(4),
  opened: z.boolean().default(false),
});
export type Prepared = z.infer<typeof prepared>;

export const optionsSchema = z.strictObject({
  format: z.enum(['round', 'contest']).default('round'),
  turnSeconds: z.int().min(10).max(600).nullable().default(60).meta({ clock: true }),
  /** With the pool empty, play on until everyone has passed in a row. */
  playOn: z.boolean().default(false),
  prepared: prepared.optional().meta({ hidden: true }),
});
export type Options = z.infer<typeof optionsSchema>;

/** The whole table, as the player leaves it. */
export const playSchema = z.strictObject({ type: z.literal('play'), table: tableSchema });

export const actionSchema = z.discriminatedUnion('type', [
  playSchema,
  /** `table` is the attempt that the player gives up, if there was one. An invalid one costs three tiles. */
  z.strictObject({ type: z.literal('draw'), table: tableSchema.optional() }),
  /** On a shared device: the next player has it, so their clock may start. */
  z.strictObject({ type: z.literal('begin') }),
  /** Between the rounds of a contest. */
  z.strictObject({ type: z.literal('ready') }),
]);

export const draftSchema = z.strictObject({
  table: tableSchema,
  /** Rack tiles in the order that they first touched the table. Others know each by its place here. */
  laid: tilesSchema,
  /** The tiles in the player's hand right now. */
  held: tilesSchema,
});
