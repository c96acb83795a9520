import {
  eventsFor,
  type MatchLog,
  seatsToAct,
  type TurnGame,
  type TurnMatch,
  turnMatchSteps,
  type Viewer,
} from '@ludoteca/engine';
import type { Match } from '@ludoteca/protocol';

/** The moments worth stopping at. Pauses and outages change nothing on the board, so they are left out. */
export function turnFrames(game: TurnGame, log: MatchLog): TurnMatch[] {
  return [...turnMatchSteps(game, log)].filter((step, at, steps) => {
    const before = steps[at - 1];
    return !before || step.state !== before.state || step.standing.status !== before.standing.status;
  });
}

type FromFrame = 'status' | 'seq' | 'turn' | 'time' | 'standIns' | 'placed' | 'seat' | 'view' | 'toAct';
/** What a log does not say of a match. */
export type MatchTerms = Omit<Match, FromFrame | 'ownSeats' | 'commands' | 'away' | 'pauseVotes' | 'paused'>;

/** The archived match as it stood at a frame, through one seat's eyes or a spectator's. */
export function matchAt(archived: MatchTerms, frame: TurnMatch, viewer: Viewer): { match: Match; events: unknown[] } {
  const { status, seq, clock, standIns, leftPlaced, outcome, abortReason } = frame.standing;
  const match = {
    ...archived,
    status,
    seq,
    outcome,
    abortReason,
    turn: frame.turn,
    time: clock.at,
    standIns: [...standIns],
    placed: [...leftPlaced],
    seat: viewer,
    view: frame.rules.view(frame.state, viewer),
    toAct: [...seatsToAct(frame)],
    ownSeats: [],
    commands: [],
    away: [],
    pauseVotes: [],
    paused: false,
  };
  return { match, events: eventsFor(frame, viewer) };
}
