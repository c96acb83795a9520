import * as z from 'zod';
import { OSTRICHES, perOstrich } from './race';
import { optionsSchema } from './schemas';
import type { OstrichView } from './view';

const seat = z.int();
const ostrich = z.literal(OSTRICHES);
const square = z.object({ row: z.int(), lane: z.int() });
const position = z.union([z.enum(['nest', 'finish']), square]);
const counts = z.object(perOstrich(() => z.int()));
const die = z.object({ face: z.int().min(1).max(6), rerolled: z.boolean() });
const prediction = z.object({ podium: z.array(ostrich), straggler: ostrich });

const deed = z.union([
  z.object({
    type: z.literal('moved'),
    seat,
    ostrich,
    from: position,
    to: z.union([square, z.literal('finish')]),
    path: z.array(square.extend({ over: ostrich.nullable() })),
    sixes: z.int(),
  }),
  z.object({ type: z.enum(['scared', 'calmed']), seat, ostrich }),
  z.object({ type: z.literal('passed'), seat, timedOut: z.boolean() }),
]);

export const viewSchema: z.ZodType<OstrichView> = z.object({
  options: optionsSchema,
  race: z.object({
    track: z
      .array(z.object({ shape: z.enum(['straight', 'left', 'right']), rocks: z.array(square) }))
      .describe('Tiles of three rows. A rock’s row counts from its tile’s first'),
    positions: z.object(perOstrich(() => position)),
    scared: z.array(ostrich),
    podium: z.array(ostrich).describe('First place first'),
  }),
  conduct: z
    .array(z.object({ rows: counts, scares: counts, calms: counts, lastDeed: deed.nullable() }))
    .describe('By seat, what everyone has seen it do'),
  round: z.int().min(1),
  toAct: seat.nullable(),
  dice: z.object({ red: z.array(die), black: die }).nullable(),
  deadline: z.number().nullable().describe('In match time'),
  prediction: prediction.nullable().describe('The viewer’s own'),
  reveal: z
    .object({
      predictions: z.array(prediction),
      scores: z.array(z.object({ places: z.array(z.int()), doubled: z.boolean(), total: z.int() })),
    })
    .nullable()
    .describe('By seat, once the race is over'),
});
