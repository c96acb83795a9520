import * as z from 'zod';
import type { Game } from './game';
import { logSchema, type MatchLog } from './log';
import { outcomeSchema } from './outcome';
import type { ReadPack } from './realtime/contract';
import { replayRealtimeMatch } from './realtime/replay';
import { loadWorld } from './realtime/world';
import type { Standing } from './standing';
import { replayTurnMatch } from './turn/replay';

export const REPLAY_FORMAT = 'ludoteca-replay';
export const REPLAY_VERSION = 1;

export const replayFileSchema = z.object({
  format: z.literal(REPLAY_FORMAT),
  version: z.literal(REPLAY_VERSION),
  ...logSchema.shape,
  status: z.enum(['finished', 'aborted']),
  outcome: outcomeSchema.optional(),
  /** The packs that the header names, as base64 by hash, so that the file stands alone. */
  packs: z.record(z.string(), z.string()).optional(),
});
export type ReplayFile = z.infer<typeof replayFileSchema>;

export function replayFile({ header, entries }: MatchLog, { outcome }: Pick<Standing, 'outcome'>): ReplayFile {
  const status = outcome ? 'finished' : 'aborted';
  return { format: REPLAY_FORMAT, version: REPLAY_VERSION, header, entries, status, outcome };
}

/** Reads the packs that a file carries. */
export function packsIn(file: ReplayFile): ReadPack {
  return async ({ id, hash }) => {
    const base64 = file.packs?.[hash];
    if (base64 === undefined) throw new Error(`The file lacks the pack "${id}".`);
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  };
}

/** Plays the log again, and throws unless it ends as the file says. */
export async function verifyReplay(game: Game, file: ReplayFile): Promise<void> {
  const { standing } =
    game.kind === 'turn'
      ? replayTurnMatch(game, file)
      : replayRealtimeMatch(await loadWorld(game, file.header, packsIn(file)), file);
  const [claimed, found] = [describeEnd(file), describeEnd(standing)];
  if (claimed !== found) throw new Error(`The file says ${claimed}, but its log gives ${found}.`);
}

export function describeEnd({ status, outcome }: Pick<Standing, 'status' | 'outcome'>): string {
  if (!outcome) return status;
  const leavers = outcome.abandoned?.length ? `, left by seats ${outcome.abandoned.join(' ')}` : '';
  return `${status} (${outcome.reason}, ranks ${outcome.ranks.join(' ')}${leavers})`;
}
