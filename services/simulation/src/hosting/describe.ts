import { type Header, matchTime, type Seat, type Viewer } from '@ludoteca/engine';
import type { Match, MatchServerMessage, MatchSummary, Progress } from '@ludoteca/protocol';
import { type Onlooker, viewerOf } from './audience';
import { commandsFor } from './commands';
import type { HostedMatch } from './hosted-match';
import type { Play } from './play';

// The one place where anything about a match's state is put into words for a client, always for one viewer.

type Update = Extract<MatchServerMessage, { type: 'update' }>;

/** Only what an ordinary action changes. */
export function briefUpdate(play: Play, viewer: Viewer, events: unknown[]): Update {
  const { standing, situation } = play;
  const wall = Date.now();
  return {
    type: 'update',
    status: standing.status,
    seq: standing.seq,
    turn: situation.turn,
    seat: viewer,
    toAct: situation.toAct as Seat[],
    view: play.view(viewer),
    time: matchTime(standing, wall),
    holdMs: Math.max(0, standing.clock.wall - wall),
    events,
  };
}

export function fullUpdate(header: Header, play: Play, viewer: Viewer, events: unknown[]): Update & Progress {
  const { paused, pauseVotes, standIns, outcome, abortReason } = play.standing;
  return {
    ...briefUpdate(play, viewer, events),
    paused,
    pauseVotes: [...pauseVotes],
    standIns: [...standIns],
    placed: [...play.situation.placed],
    commands: viewer === null ? [] : commandsFor(header, play, viewer),
    undoCost: play.situation.undoCost,
    outcome,
    abortReason,
  };
}

export function describeMatch(
  { header, play, absences }: HostedMatch,
  summary: MatchSummary,
  onlooker: Onlooker,
): Match {
  const { type: _, events: __, ...progress } = fullUpdate(header, play, viewerOf(onlooker, play.situation.toAct), []);
  return {
    ...summary,
    ...progress,
    options: header.options,
    origin: header.origin,
    rulesVersion: header.rulesVersion,
    ownSeats: [...onlooker.seats],
    away: absences.shown,
  };
}
