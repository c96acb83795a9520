import { type Game, rulesOf } from './game';
import type { Header, Policy } from './log';
import { isSolitary } from './standing';
import { startTurnMatch } from './turn/match';

/** For a match that cannot be played at all. */
const INERT: Policy = { pace: 'untimed', absence: 'waits', pause: 'nobody', holdsPlayers: false };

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
  const { rules, state } = startTurnMatch(game, header);
  return rules.isTimed(state) ? 'live' : 'untimed';
}
