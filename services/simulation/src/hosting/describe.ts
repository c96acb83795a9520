import type { Seat, Viewer } from '@ludoteca/engine';
import type { Absence, Match, MatchServerMessage, MatchSummary, Progress } from '@ludoteca/protocol';
import { type Onlooker, viewerOf } from './audience';
import { commandsFor } from './commands';
import type { HostedMatch } from './hosted-match';
import { PAUSE_NOTICE_MS } from './pause-watch';

// The one place where anything about a match's state is put into words for a client, always for one viewer.

type Update = Extract<MatchServerMessage, { type: 'update' }>;

/** Only what an ordinary action changes. */
export function briefUpdate({ play, clock }: HostedMatch, viewer: Viewer, events: unknown[]): Update {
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

export function fullUpdate(match: HostedMatch, viewer: Viewer, events: unknown[]): Update & Progress {
  const { paused, pauseVotes, unpauseAsks, standIns, outcome, abortReason } = match.play.standing;
  return {
    ...briefUpdate(match, viewer, events),
    paused,
    pauseVotes: [...pauseVotes],
    unpauseAsks: unpauseAsks.map(({ seat, wall }) => ({
      seat,
      aloneAt: new Date(wall + PAUSE_NOTICE_MS).toISOString(),
    })),
    standIns: [...standIns],
    placed: [...match.play.situation.placed],
    commands: viewer === null ? [] : commandsFor(match, viewer),
    undoCost: match.play.situation.undoCost,
    outcome,
    abortReason,
  };
}

export function describeMatch(match: HostedMatch, summary: MatchSummary, onlooker: Onlooker, away: Absence[]): Match {
  const { header, play } = match;
  const { type: _, events: __, ...progress } = fullUpdate(match, viewerOf(onlooker, play.situation.toAct), []);
  return {
    ...summary,
    ...progress,
    options: header.options,
    origin: header.origin,
    rulesVersion: header.rulesVersion,
    ownSeats: [...onlooker.seats],
    away,
  };
}
