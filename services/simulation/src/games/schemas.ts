import { type Game, type RealtimeRules, rulesOf } from '@ludoteca/engine';
import type { GameDetail } from '@ludoteca/protocol';
import * as z from 'zod';

/** As a reader's schema, which lets a later release add fields. */
const published = (schema: z.ZodType): GameDetail['view'] =>
  z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });

/** All that a program must know to play a game, in any language. */
export function schemasOf(game: Game): Pick<GameDetail, 'rulesVersion' | 'action' | 'view'> {
  const [action, view] =
    game.kind === 'turn'
      ? [rulesOf(game).action, rulesOf(game).viewSchema ?? z.unknown()]
      : [inputSchema(rulesOf(game)), z.null().describe('The state of a real-time match travels on its socket')];
  return { rulesVersion: game.versions.length, action: published(action), view: published(view) };
}

function inputSchema({ inputBits, inputNames = [] }: RealtimeRules): z.ZodType {
  const bits = inputNames.map((name, bit) => `${2 ** bit} ${name}`);
  return z
    .int()
    .min(0)
    .max(2 ** inputBits - 1)
    .describe(['The sum of the buttons held', ...bits].join('; '));
}
