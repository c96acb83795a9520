import type { TurnGame } from '../game';
import type { Entry, MatchLog } from '../log';
import { isRefusal } from '../refusal';
import { advanceTurnMatch, startTurnMatch, type TurnMatch } from './match';

/** The match at its start and after each entry. Throws at an entry that the rules do not accept. */
export function* turnMatchSteps(game: TurnGame, { header, entries }: MatchLog): Generator<TurnMatch> {
  let match = startTurnMatch(game, header);
  yield match;
  for (const entry of entries) {
    match = replayEntry(match, entry);
    yield match;
  }
}

export function replayTurnMatch(game: TurnGame, { header, entries }: MatchLog): TurnMatch {
  return entries.reduce(replayEntry, startTurnMatch(game, header));
}

function replayEntry(match: TurnMatch, entry: Entry): TurnMatch {
  const place = `Entry ${match.standing.seq + 1} (${entry.type})`;
  if (entry.type === 'action' && !match.rules.action.safeParse(entry.action).success) {
    throw new Error(`${place} is not an action of this game.`);
  }
  const next = advanceTurnMatch(match, entry);
  if (isRefusal(next)) throw new Error(`${place} is refused: ${next.detail}`);
  return next;
}
