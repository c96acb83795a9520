import * as z from 'zod';
import { TILES } from './tiles';
import type { RummiView } from './view';

const seat = z.int();
const tiles = z.array(z.enum(TILES));

const move = z.union([
  z.object({ type: z.literal('played'), seat, laid: tiles, opening: z.boolean() }),
  z.object({ type: z.literal('drew'), seat, count: z.int(), penalty: z.boolean(), timedOut: z.boolean() }),
]);

export const viewSchema: z.ZodType<RummiView> = z.object({
  kind: z.enum(['scored', 'practice', 'prepared']),
  phase: z.enum(['handover', 'turn', 'scores', 'over']),
  round: z.int(),
  rounds: z.int(),
  turn: z.int().describe('From 1 in each round'),
  seating: z.array(seat),
  toPlay: seat.nullable(),
  unready: z.array(seat).describe('Between rounds, who has not said "ready"'),
  deadline: z.number().nullable().describe('In match time'),
  turnSeconds: z.int().nullable(),
  playOn: z.boolean(),
  table: z.array(tiles),
  rack: tiles.nullable().describe('The viewer’s own'),
  poolSize: z.int(),
  players: z.array(z.object({ rackSize: z.int(), opened: z.boolean(), total: z.int(), lastMove: move.nullable() })),
  results: z.array(
    z.object({
      reason: z.enum(['went-out', 'pool-empty']),
      winner: seat,
      scores: z.array(z.int()),
      left: z.array(z.object({ tiles: z.int(), value: z.int() })),
    }),
  ),
});
