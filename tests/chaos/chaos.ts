import { setTimeout as sleep } from 'node:timers/promises';
import { Cable } from '../support/cable';
import { type Club, type ClubPlan, startClub } from '../support/club';
import type { Player } from '../support/club-access';
import { eventually } from '../support/matches';
import { checkEverything } from './checker';
import { Crowd } from './crowd';
import { Deadlines } from './deadlines';
import { type Fault, inflict } from './faults';

export interface ChaosPlan {
  seed: number;
  duels: number;
  races: number;
  faults: readonly Fault[];
  doubled?: boolean;
  singleProcess?: boolean;
  onRecovery?(recovery: Recovery): void;
}

export interface Recovery {
  fault: Fault;
  liveMatches: number;
  /** From the fault until the last client that lost its link was in step again. Null when none lost it. */
  resumedMs: number | null;
  /** From the fault until every service answered again as well. */
  wholeMs: number;
}

export interface ChaosReport {
  recoveries: Recovery[];
  matches: number;
  acknowledged: number;
  mostTicksLost: number;
  /** Empty when the promise held. */
  violations: string[];
}

const SETTINGS = { LUDOTECA_ADDRESS_REQUESTS_PER_MINUTE: '1000000', LUDOTECA_LOG_LEVEL: 'warn' };
const SIMULATIONS = 2;
const LEAVING_PATIENCE_MS = 120_000;

/** A club, a crowd playing in it, and the means to hurt it. */
export class Chaos {
  private constructor(
    readonly club: Club,
    readonly crowd: Crowd,
    private readonly cable: Cable,
    private readonly players: Player[],
    private readonly processCount: number,
  ) {}

  static async start({ seed, duels, races }: Omit<ChaosPlan, 'faults'>, plan: ClubPlan = {}): Promise<Chaos> {
    const club = await startClub({ simulations: SIMULATIONS, env: SETTINGS, ...plan });
    const cable = await Cable.to([Number(new URL(club.url).port)]);
    const crowd = new Crowd(cable.url, seed);
    const players: Player[] = [];
    while (players.length < 2 * duels + races) players.push(await club.guest());
    for (const [index, player] of players.entries()) crowd.admit(player, index < races ? 'races' : 'duels');
    return new Chaos(club, crowd, cable, players, club.processes().length);
  }

  async suffer(fault: Fault, atLeastMatches: number): Promise<Recovery> {
    const { club, crowd } = this;
    await eventually(async () => crowd.liveMatchIds.length >= atLeastMatches);
    const links = new Map(crowd.connections);
    const ids = crowd.liveMatchIds;
    const startedAt = performance.now();
    const { over } = await inflict(fault, club, this.cable);

    // A link that is dead without knowing it looks open, so each must answer a fresh ping or be brought up to date.
    const answers = [...links].map(async ([connection, link]) => {
      const pingedAt = performance.now();
      connection.socket.send({ type: 'ping', t: pingedAt });
      await eventually(
        async () =>
          connection.state.link === 'closed' || link.resyncedAt > startedAt || connection.socket.heardAt > pingedAt,
      );
    });
    await Promise.all([over, ...answers]);
    await eventually(async () => club.processes().length === this.processCount);
    await this.askEveryService();
    await eventually(async () => [...links.keys()].every(({ state }) => state.link !== 'reconnecting'));

    const resyncedAt = Math.max(...[...links.values()].map((link) => link.resyncedAt));
    const resumedMs = resyncedAt > startedAt ? Math.round(resyncedAt - startedAt) : null;
    return { fault, liveMatches: ids.length, resumedMs, wholeMs: Math.round(performance.now() - startedAt) };
  }

  async check(): Promise<string[]> {
    const { club, crowd } = this;
    const hasLeft = await Promise.race([
      crowd.leave().then(() => true),
      sleep(LEAVING_PATIENCE_MS, false, { ref: false }),
    ]);
    if (!hasLeft) return [`Some players never finished. Live matches: [${crowd.liveMatchIds}]`, ...crowd.mishaps];
    return [
      ...crowd.mishaps,
      ...(await checkEverything(club.visitor(), this.players, crowd.testimony)),
      ...club.errorsLogged(),
    ];
  }

  async stop(): Promise<void> {
    this.crowd.disperse();
    this.cable.close();
    await this.club.stop();
  }

  private async askEveryService(): Promise<void> {
    const { client } = this.players[0] as Player;
    const questions = [client.points.get, client.queue.status, client.leaderboards.seasons, client.games.list];
    await Promise.all(questions.map((ask) => eventually<unknown>(() => ask())));
  }
}

/** Each fault comes once the club has recovered from the last, with at least `MIN_LIVE_MATCHES` being played. */
export async function runChaos(plan: ChaosPlan): Promise<ChaosReport> {
  const chaos = await Chaos.start(plan, { doubled: plan.doubled, singleProcess: plan.singleProcess });
  const deadlines = await Deadlines.open(chaos.club);
  try {
    const recoveries: Recovery[] = [];
    for (const fault of plan.faults) {
      await deadlines.set();
      const recovery = await chaos.suffer(fault, MIN_LIVE_MATCHES);
      recoveries.push(recovery);
      plan.onRecovery?.(recovery);
    }
    const violations = [...(await deadlines.check()), ...(await chaos.check())];
    const { matches, acknowledgedCount: acknowledged } = chaos.crowd.testimony;
    const mostTicksLost = Math.max(...[...matches.values()].map(({ ticksLost }) => ticksLost));
    return { recoveries, matches: matches.size, acknowledged, mostTicksLost, violations };
  } finally {
    deadlines.close();
    await chaos.stop();
  }
}

export const MIN_LIVE_MATCHES = 100;
/** A few more than that, because some players are always between matches. */
export const FULL_HOUSE = { duels: 104, races: 6 };
