import type { Refusal } from '@ludoteca/engine';
import { Problem } from '@ludoteca/protocol';

/** These depend on when the request came, not on what it said. */
const CONFLICTS = ['match-over', 'paused', 'taken-over', 'not-your-turn'];

export function refusalProblem({ refused, detail }: Refusal): Problem {
  return new Problem(CONFLICTS.includes(refused) ? 409 : 422, 'refused', detail, { reason: refused });
}

export function notYourSeat(): Problem {
  return new Problem(403, 'not-your-seat', 'That seat is not yours.');
}

export function moving(): Problem {
  return new Problem(503, 'match-moving', 'This match is moving to another server. Try again in a moment.', {
    retryAfterSeconds: 1,
  });
}

export function waitingForRoom(): Problem {
  const detail = 'The club is full, so this match is waiting its turn. Nothing is lost, and its clock has stopped.';
  return new Problem(503, 'match-waiting', detail, { retryAfterSeconds: 2 });
}
