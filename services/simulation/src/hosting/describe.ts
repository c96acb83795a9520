import type { Seat, Viewer } from '@ludoteca/engine';
import type { Match, MatchSummary, Progress } from '@ludoteca/protocol';
import type { Absences } from './absences';
import { type Onlooker, type Update, viewerOf } from './audience';
import { commandsFor } from './commands';
import type { HostedMatch } from './hosted-match';
import { aloneAt } from './pause-watch';
import type { TurnWatch } from './turn-watch';

// The one place where anything about a match's state is put into words for a client, always for one viewer.

interface Described {
  match: HostedMatch;
  absences: Absences;
  turnWatch: TurnWatch;
}

/** Only what an ordinary action changes. */
export function briefUpdate(
  { play, clock }: HostedMatch,
  viewer: Viewer,
  events: unknown[],
): Update & Pick<Progress, 'view'> {
  const { standing, situation } = play;
  return {
    type: 'update',
    status: standing.status,
    seq: standing.seq,
    turn: situation.turn,
    seat: viewer,
    toAct: situation.toAct as Seat[],
    view: play.view(viewer),
    time: clock.now(),
    holdMs: clock.holdMs(),
    events,
  };
}

export function fullUpdate({ match, turnWatch }: Described, viewer: Viewer, events: unknown[]): Update & Progress {
  const { paused, pauseVotes, unpauseAsks, standIns, overdue = [], outcome, abortReason } = match.play.standing;
  return {
    ...briefUpdate(match, viewer, events),
    dueAt: turnWatch.dueDate(),
    paused,
    pauseVotes: [...pauseVotes],
    unpauseAsks: unpauseAsks.map(({ seat, wall }) => ({
      seat,
      aloneAt: aloneAt(wall),
    })),
    standIns: [...standIns],
    overdue: [...overdue],
    placed: [...match.play.situation.placed],
    commands: viewer === null ? [] : commandsFor(match, viewer),
    undoCost: match.play.situation.undoCost,
    outcome,
    abortReason,
  };
}

export function describeMatch(described: Described, summary: MatchSummary, onlooker: Onlooker): Match {
  const { header, policy, play } = described.match;
  const { type: _, events: __, ...progress } = fullUpdate(described, viewerOf(onlooker, play.situation.toAct), []);
  return {
    ...summary,
    ...progress,
    options: header.options,
    origin: header.origin,
    rulesVersion: header.rulesVersion,
    ownSeats: [...onlooker.seats],
    pace: policy.pace,
    daysPerTurn: policy.daysPerTurn ?? null,
    away: described.absences.shown,
  };
}
