import * as z from 'zod';
import { MAX_INCREMENT_SECONDS, MAX_INITIAL_SECONDS } from './clock';
import { FEN_FAULTS, MAX_FEN_LENGTH, startingFault } from './fen';

const fen = z
  .string()
  .max(MAX_FEN_LENGTH, { abort: true })
  .superRefine((text, context) => {
    const fault = startingFault(text);
    if (fault)
      context.addIssue({
        code: 'custom',
        message: `This FEN cannot be played: ${FEN_FAULTS[fault]}.`,
        params: { reason: 'unplayable-fen' },
      });
  });

/** In seconds. */
const clock = z
  .strictObject({
    initial: z.number().min(0).max(MAX_INITIAL_SECONDS).default(600),
    increment: z.number().min(0).max(MAX_INCREMENT_SECONDS).default(0),
  })
  .refine(({ initial, increment }) => initial > 0 || increment > 0, {
    error: 'A clock needs some time, or an increment.',
    params: { reason: 'no-time' },
  });

export const optionsSchema = z.strictObject({
  variant: z.enum(['standard', 'chess960']).default('standard'),
  fen: fen.optional(),
  clock: clock.nullable().default(null).meta({ clock: true }),
});
export type ChessOptions = z.infer<typeof optionsSchema>;

const offer = z.enum(['draw', 'takeback']);
export type OfferKind = z.infer<typeof offer>;

export const uciSchema = z
  .string()
  .regex(/^[a-h][1-8][a-h][1-8][qrbn]?$/, 'Write a move as its two squares, such as e2e4 or e7e8q.');

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('move'),
    uci: uciSchema,
    /** Claims a draw if this move makes one claimable, as a player may over the board. */
    claimDraw: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('resign') }),
  z.strictObject({ type: z.literal('claim-draw') }),
  z.strictObject({ type: z.literal('offer'), offer }),
  z.strictObject({ type: z.literal('accept'), offer }),
  z.strictObject({ type: z.literal('decline'), offer }),
  z.strictObject({ type: z.literal('give-time') }),
]);
export type ChessAction = z.infer<typeof actionSchema>;
