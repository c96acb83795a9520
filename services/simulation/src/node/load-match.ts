import type { MatchLog, Snapshot } from '@ludoteca/engine';
import { internal, Problem } from '@ludoteca/protocol';
import { callService, isOutage, matchKeys } from '@ludoteca/service-kit';
import { HostedMatch, type Lease } from '../hosting/hosted-match';
import { BrokenPlay, type Play } from '../hosting/play';
import { loadRoom } from '../realtime/room';
import type { Simulation } from '../simulation';
import { TurnPlay } from '../turn/turn-play';
import * as scripts from './scripts';
import { moving, type Term } from './term';

/** Rebuilds a match from its log: under a lease if it is live, and for reading only if it has ended. */
export async function loadMatch(simulation: Simulation, term: Term, id: string): Promise<HostedMatch> {
  const { kit } = simulation;
  const claim = await scripts.claim(term.server, term.id, id).catch((error: unknown) => {
    // The lease may have been taken all the same.
    term.end('a claim went unanswered');
    throw error;
  });
  if (claim[0] === 'busy') throw moving();
  if (claim[0] !== 'claimed') {
    // An absent match is not looked for in Redis again, where it may since have begun.
    const log = await (claim[0] === 'ended' ? endedLog : archivedLog)(simulation, id);
    return new HostedMatch(simulation, log, await loadPlay(simulation, log), null);
  }

  const [, fence, heardAt, snapshot] = claim;
  const lease: Lease = {
    append: (write) => term.append(id, fence, write),
    park: () => release(Date.now(), matchKeys.parked),
  };
  async function release(at: number, list: string): Promise<void> {
    await scripts.release(term.server, term.id, id, at, list).catch(() => term.end('a release went unanswered'));
  }

  let match: HostedMatch | undefined;
  try {
    const log = await kit.matches.log(id);
    if (!log) throw moving();
    match = new HostedMatch(
      simulation,
      log,
      await loadPlay(simulation, log, snapshot ? JSON.parse(snapshot) : undefined),
      lease,
    );
    await match.begin({ heardAt: Number(heardAt), isFirstLease: fence === 1 });
    if (term.isOver) throw moving();
    return match;
  } catch (error) {
    match?.close();
    // A match that this release cannot run waits, whole, for one that can.
    await release(Number(heardAt), isOutage(error) ? matchKeys.orphaned : matchKeys.parked);
    throw error;
  }
}

export async function endedLog(simulation: Simulation, id: string): Promise<MatchLog> {
  return (await simulation.kit.matches.log(id)) ?? archivedLog(simulation, id);
}

async function archivedLog({ kit }: Simulation, id: string): Promise<MatchLog> {
  return (await callService(kit.config, internal.archivedMatch, { id })).log;
}

async function loadPlay(simulation: Simulation, log: MatchLog, snapshot?: Snapshot): Promise<Play> {
  const { header, entries } = log;
  const installed = simulation.games.get(header.game);
  if (!installed || header.rulesVersion > installed.game.versions.length) {
    if (entries.at(-1)?.type === 'abort') return new BrokenPlay(log);
    throw new Problem(
      409,
      'unknown-rules',
      `This server does not have version ${header.rulesVersion} of the ${header.game} rules.`,
    );
  }
  const { game, server } = installed;
  try {
    return game.kind === 'turn'
      ? new TurnPlay(simulation, game, log)
      : await loadRoom(simulation, { game, server }, log, snapshot);
  } catch (err) {
    if (isOutage(err)) throw err;
    if (entries.at(-1)?.type !== 'abort')
      simulation.kit.log.error({ err, matchId: header.id }, 'the rules failed to load a match');
    return new BrokenPlay(log);
  }
}
