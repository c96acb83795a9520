import { type Game, optionsSchemaOf, rulesOf, type TurnGame } from './game';
import type { Header, Policy } from './log';
import { isRefusal } from './refusal';
import { isSolitary } from './standing';
import { advanceTurnMatch, isUnderWay, seatsToAct, startTurnMatch, type TurnMatch } from './turn/match';

/** For a match that cannot be played at all. */
const INERT: Policy = { pace: 'untimed', absence: 'waits', pause: 'nobody', holdsPlayers: false };
/** Nobody is expected to sit through a clock of this length. */
const LONG_CLOCK_MS = 12 * 60 * 60 * 1000;
const MAX_OPENING_ACTIONS = 8;

/** A header's own policy, or else the one that its game and terms give: for a new match, or a header of version 1. */
export function policyOf(game: Game | undefined, header: Header): Policy {
  if (header.policy) return header.policy;
  try {
    return game ? derivePolicy(game, header) : INERT;
  } catch {
    // Whoever loads the match meets the same fault in its rules, and aborts it.
    return INERT;
  }
}

/** The header of a new match, with its policy. Only a turn game can be given `daysPerTurn`. */
export function withPolicy(game: Game, header: Header, daysPerTurn?: number): Header & { policy: Policy } {
  if (game.kind !== 'turn' || daysPerTurn === undefined) return { ...header, policy: policyOf(game, header) };
  const policy: Policy = { pace: 'days', daysPerTurn, absence: 'waits', pause: 'nobody', holdsPlayers: false };
  return { ...header, options: withoutClock(game, header), policy };
}

function derivePolicy(game: Game, header: Header): Policy {
  const pace = paceOf(game, header);
  const keepsOthersWaiting = pace === 'live' && !isSolitary(header);
  const isPausable = game.kind === 'turn' ? rulesOf(game, header.rulesVersion).pausable : isSolitary(header);
  return {
    pace,
    absence: keepsOthersWaiting ? 'forfeits' : 'waits',
    // A whole tournament would wait for a paused match.
    pause: isPausable && header.origin.type !== 'tournament' ? 'players' : 'nobody',
    holdsPlayers: keepsOthersWaiting,
  };
}

function paceOf(game: Game, header: Header): Policy['pace'] {
  if (game.kind === 'realtime') return 'live';
  const opening = startTurnMatch(game, header);
  if (!opening.rules.isTimed(opening.state)) return 'untimed';
  if (isSolitary(header)) return 'live';
  const { rules, state } = onceUnderWay(opening);
  return (rules.deadline(state) ?? 0) >= LONG_CLOCK_MS ? 'days' : 'live';
}

/** A game may have a short limit on getting started, whatever its clock. So this plays on, with no time passing. */
function onceUnderWay(opening: TurnMatch): TurnMatch {
  let match = opening;
  for (let count = 0; count < MAX_OPENING_ACTIONS && match.rules.isUnderWay && !isUnderWay(match); count++) {
    const [seat] = seatsToAct(match);
    if (seat === undefined) break;
    const action = match.rules.defaultAction(match.state, seat);
    const next = advanceTurnMatch(match, { type: 'action', seat, action, at: 0, wall: 0 });
    if (isRefusal(next)) break;
    match = next;
  }
  return match;
}

/** The options with the game's own clock switched off, where a null does that. Any other clock just never moves. */
function withoutClock(game: TurnGame, header: Header): unknown {
  const given = header.options as object;
  const candidates = [given, ...Object.keys(given).map((key) => ({ ...given, [key]: null }))];
  const untimed = candidates.find((candidate) => {
    const { success, data: options } = optionsSchemaOf(game).safeParse(candidate);
    return success && policyOf(game, { ...header, options }).pace === 'untimed';
  });
  return untimed ?? given;
}
