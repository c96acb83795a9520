import * as z from 'zod';
import { type ChessView, DRAW_CLAIMS, END_REASONS } from './state';

const side = z.literal([0, 1]).describe('0 is White');
const uci = z.array(z.string());

export const viewSchema: z.ZodType<ChessView> = z.object({
  variant: z.enum(['standard', 'chess960']),
  startFen: z.string(),
  moves: uci.describe('The moves so far, in UCI notation'),
  fen: z.string(),
  legalMoves: uci.describe('In UCI notation. Empty unless it is the viewer’s turn'),
  clock: z
    .object({
      initialMs: z.number(),
      incrementMs: z.number(),
      remainingMs: z.tuple([z.number(), z.number()]).describe('What White and Black had at "since"'),
      since: z.number().describe('The match time at which this turn began'),
      history: z.array(z.number()).describe('What the mover had left after each move'),
      running: side.nullable(),
    })
    .nullable(),
  firstMoveBy: z
    .number()
    .nullable()
    .describe('The match time by which a first move must come, or the match is aborted'),
  offer: z.object({ kind: z.enum(['draw', 'takeback']), by: side }).nullable(),
  drawClaim: z.enum(DRAW_CLAIMS).nullable(),
  can: z.object({ draw: z.boolean(), takeback: z.boolean(), giveTime: z.boolean() }),
  end: z.object({ reason: z.enum(END_REASONS), winner: side.nullable() }).nullable(),
});
