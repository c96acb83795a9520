import { type Header, matchTime, type Viewer } from '@ludoteca/engine';
import type { Match, MatchSummary, Progress } from '@ludoteca/protocol';
import { type Onlooker, viewerOf } from './audience';
import { commandsFor } from './commands';
import type { HostedMatch } from './hosted-match';
import type { Play } from './play';

// The one place where anything about a match's state is put into words for a client, always for one viewer.

export function progressOf(header: Header, play: Play, viewer: Viewer): Progress {
  const { standing, situation } = play;
  const wall = Date.now();
  return {
    status: standing.status,
    seq: standing.seq,
    turn: situation.turn,
    seat: viewer,
    toAct: [...situation.toAct],
    view: play.view(viewer),
    time: matchTime(standing, wall),
    holdMs: Math.max(0, standing.clock.wall - wall),
    paused: standing.paused,
    pauseVotes: [...standing.pauseVotes],
    standIns: [...standing.standIns],
    commands: viewer === null ? [] : commandsFor(header, play, viewer),
    outcome: standing.outcome,
    abortReason: standing.abortReason,
  };
}

export function describeMatch(
  { header, play, absences }: HostedMatch,
  summary: MatchSummary,
  onlooker: Onlooker,
): Match {
  return {
    ...summary,
    ...progressOf(header, play, viewerOf(onlooker, play.situation.toAct)),
    options: header.options,
    origin: header.origin,
    rulesVersion: header.rulesVersion,
    ownSeats: [...onlooker.seats],
    away: absences.shown,
  };
}
