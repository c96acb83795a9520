import { optionsSchemaOf } from '@ludoteca/engine';
import * as z from 'zod';
import { GAME_ID, LONGEST_ID } from './format';
import type { GameCode } from './open';

const seats = z.object({ min: z.int().min(1), max: z.int().min(1) });

const codeSchema = z.object({
  game: z.object(
    {
      id: z
        .string()
        .max(LONGEST_ID)
        .regex(GAME_ID, 'An id has small letters, digits and dashes, as in "four-in-a-row"'),
      kind: z.enum(['turn', 'realtime']),
      seats,
      modes: z.array(z.object({ id: z.string(), seats, rated: z.boolean(), daysPerTurn: z.int().optional() })),
      defaultBot: z.string(),
      rewards: z.object({ won: z.int(), drawn: z.int(), lost: z.int() }),
      recordBoards: z.array(z.string()).optional(),
      titles: z
        .object({ tally: z.string(), levels: z.array(z.object({ id: z.string(), from: z.number() })) })
        .optional(),
      versions: z.array(z.object({ options: z.instanceof(z.ZodType) })).min(1),
    },
    'The default export of the rules must be a game',
  ),
  server: z.object({ bots: z.object({}) }, 'The default export of the server entry must have `bots`'),
});

/** Throws for a game that would break the lists that it shares with others. The conformance suite judges its rules. */
export function ensureSound(code: GameCode): GameCode {
  const { error } = codeSchema.safeParse(code);
  if (error) throw new Error(z.prettifyError(error));
  z.toJSONSchema(optionsSchemaOf(code.game), { io: 'input', unrepresentable: 'any' });
  return code;
}
