import {
  type Game,
  type MatchLog,
  matchTime,
  type Policy,
  policyOf,
  type Snapshot,
  type Standing,
} from '@ludoteca/engine';
import { type Claim, LEASE_MS } from '@ludoteca/match-store';
import { internal, Problem } from '@ludoteca/protocol';
import { callService, isOutage } from '@ludoteca/service-kit';
import type { Lease } from '../hosting/hosted-match';
import { MatchClock } from '../hosting/match-clock';
import { BrokenPlay, type Play } from '../hosting/play';
import { moving, waitingForRoom } from '../hosting/problems';
import { Resident } from '../hosting/resident';
import { loadRoom } from '../realtime/room';
import type { Simulation } from '../simulation';
import { TurnPlay } from '../turn/turn-play';
import { hasRoom } from './capacity';
import type { Term } from './term';

/** After a failover clients are back at once. After a long outage they ask less often, and pages may need reloading. */
const RECONNECT = { shortOutageMs: 6000, shortHoldMs: 2000, longHoldMs: 15_000 };

/** A node goes past its limits only for a match that is about to be ended. */
export type Purpose = 'to-play' | 'to-end';

interface Rebuilt {
  log: MatchLog;
  policy: Policy;
  play: Play;
}

/** Rebuilds a match from its log: under a lease if it is live, and for reading only if it has ended. */
export async function loadMatch(simulation: Simulation, term: Term, id: string, purpose: Purpose): Promise<Resident> {
  const { kit, games, capacity } = simulation;
  const header = await kit.matches.header(id);
  const kind = (header && (await games.find(header.game, header.rulesVersion)))?.game.kind ?? 'turn';
  const isWelcome = purpose === 'to-end' || hasRoom(capacity.load, kind) || (await term.leases.isStillborn(id));
  // Counted from now, or many that are loaded at once would all find the last place.
  const vacate = isWelcome ? capacity.take(kind) : () => {};
  const claim = await term.leases.claim(id, isWelcome).catch((error: unknown) => {
    vacate();
    // The lease may have been taken all the same.
    term.end('a claim went unanswered');
    throw error;
  });
  if (typeof claim === 'string') vacate();
  if (claim === 'busy') throw moving();
  if (claim === 'full') throw await whyNotHere(simulation, kind);
  if (claim === 'ended' || claim === 'absent') {
    // An absent match is not looked for in Redis again, where it may since have begun.
    const found = await rebuild(simulation, await (claim === 'ended' ? endedLog : archivedLog)(simulation, id));
    return new Resident(simulation, { ...found, clock: new MatchClock(found.play.standing), lease: null });
  }

  const lease: Lease = {
    append: (write) => term.append(id, claim.fence, write),
    release: (how) => term.leases.release(id, how).catch(() => term.end('a release went unanswered')),
    give: (url) => term.leases.give(id, url).catch(() => term.end('a release went unanswered')),
    vacate,
  };
  let resident: Resident | undefined;
  try {
    const log = await simulation.kit.matches.log(id);
    if (!log) throw moving();
    const found = (await givenUp(simulation, log)) ?? (await rebuild(simulation, log, claim.snapshot));
    const { standing } = found.play;
    const clock = new MatchClock(standing, claim.reached ?? matchTime(standing, claim.heardAt));
    resident = new Resident(simulation, { ...found, clock, lease });
    await resident.begin(holdAfter(claim, found.policy, standing));
    if (term.isOver) throw moving();
    return resident;
  } catch (error) {
    vacate();
    resident?.close();
    // A match that this release cannot run waits, whole, for one that can.
    await lease.release(isOutage(error) ? 'to-another' : 'until-asked');
    throw error;
  }
}

async function whyNotHere({ kit, capacity }: Simulation, kind: Game['kind']): Promise<Problem> {
  if ((await kit.matches.nodes.loads()).some(({ load }) => hasRoom(load, kind))) return moving();
  if (!capacity.isKeepingWaiting(kind)) {
    kit.log.warn(capacity.load, 'every node is full, so some matches wait with their clocks stopped');
  }
  capacity.keepWaiting(kind);
  return waitingForRoom();
}

/** For how long a match's clock is held while its players reconnect. Null when no clock was interrupted. */
function holdAfter({ fence, heardAt, isRunning }: Claim, { pace }: Policy, standing: Standing): number | null {
  const outageMs = Math.abs(Date.now() - heardAt);
  const isNew = fence === 1 && standing.seq === 0 && outageMs < LEASE_MS;
  if (isNew || isRunning || pace === 'untimed' || standing.paused || standing.status !== 'active') return null;
  return outageMs < RECONNECT.shortOutageMs ? RECONNECT.shortHoldMs : RECONNECT.longHoldMs;
}

async function rebuild(simulation: Simulation, log: MatchLog, snapshot?: Snapshot): Promise<Rebuilt> {
  const installed = await simulation.games.find(log.header.game, log.header.rulesVersion);
  const policy = policyOf(installed?.game, log.header);
  return { log, policy, play: await loadPlay(simulation, log, policy, snapshot) };
}

/** A match whose installed rules cannot run waits for a repair, unless it holds its players or none can come. */
async function givenUp({ games }: Simulation, log: MatchLog): Promise<Rebuilt | undefined> {
  const { game, rulesVersion } = log.header;
  const build = (await games.find(game, rulesVersion)) ? undefined : games.leftOut(game, rulesVersion);
  if (!build) return undefined;
  const policy = policyOf(undefined, log.header);
  const isPastRepair = build.removed || games.offers(game);
  return isPastRepair || policy.holdsPlayers ? { log, policy, play: new BrokenPlay(log) } : undefined;
}

export async function endedLog(simulation: Simulation, id: string): Promise<MatchLog> {
  return (await simulation.kit.matches.log(id)) ?? archivedLog(simulation, id);
}

async function archivedLog({ kit }: Simulation, id: string): Promise<MatchLog> {
  return (await callService(kit.config, internal.archivedMatch, { id })).log;
}

async function loadPlay(simulation: Simulation, log: MatchLog, policy: Policy, snapshot?: Snapshot): Promise<Play> {
  const { header, entries } = log;
  const installed = simulation.games.get(header.game, header.rulesVersion);
  if (!installed) {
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
      ? new TurnPlay(simulation, game, log, policy)
      : await loadRoom(simulation, { game, server }, log, snapshot);
  } catch (err) {
    if (isOutage(err)) throw err;
    if (entries.at(-1)?.type !== 'abort')
      simulation.kit.log.error({ err, matchId: header.id }, 'the rules failed to load a match');
    return new BrokenPlay(log);
  }
}
