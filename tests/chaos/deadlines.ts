import { loadGame } from '@ludoteca/catalog';
import { createHeader, type Entry, newSeed, withPolicy } from '@ludoteca/engine';
import { LogServers, MatchStore, newMatchId } from '@ludoteca/match-store';
import { DAY_MS, isOutage } from '@ludoteca/service-kit';
import type { Club } from '../support/club';
import type { Player } from '../support/club-access';
import { eventually } from '../support/matches';

/** The last of these has left memory by then, and waits in the index of due times. */
const TIME_LEFT_MS = [0, 1000, 4000];
const PATIENCE_MS = 90_000;

/** Matches over days whose turns run out while the club is being hurt. */
export class Deadlines {
  private readonly matchIds: string[] = [];

  private constructor(
    private readonly store: MatchStore,
    private readonly late: Player,
    private readonly waiting: Player,
  ) {}

  static async open(club: Club): Promise<Deadlines> {
    const servers = await LogServers.connect(club.stores.redisUrl, club.stores.logRedisUrls);
    return new Deadlines(new MatchStore(servers), await club.guest(), await club.guest());
  }

  /** Stores some matches as a restore would, each with nearly all of its day gone. */
  async set(): Promise<void> {
    const game = await loadGame('trio');
    const seats = [this.late, this.waiting].map(({ id }) => ({ type: 'user' as const, userId: id }));
    for (const leftMs of TIME_LEFT_MS) {
      const now = Date.now();
      const header = withPolicy(
        game,
        createHeader(game, { id: newMatchId(), seats, seed: newSeed(), createdAt: now }),
        1,
      );
      const entries: Entry[] = [{ type: 'action', seat: 0, action: { type: 'roll' }, at: 0, wall: now }];
      const put = () => this.store.put({ header, entries }, { heardAt: now, reached: DAY_MS - leftMs });
      await eventually(() =>
        put().then(
          () => true,
          (error) => (isOutage(error) ? false : Promise.reject(error)),
        ),
      );
      this.matchIds.push(header.id);
    }
  }

  /** Gives a line for each deadline that did not fall exactly once, and no sooner than it should. */
  async check(): Promise<string[]> {
    const { client, name } = this.waiting;
    const faults: string[] = [];
    for (const id of this.matchIds) {
      const settled = async () => (await client.stats.result({ id })).match;
      if (!(await eventually(settled, PATIENCE_MS).catch(() => null))) return [`Match ${id}: its deadline never fell`];
      const { entries, outcome } = await eventually(() => client.matches.replay({ id }));
      const fallen = entries.filter(({ type }) => type === 'abandon');
      if (fallen.length !== 1 || (fallen[0]?.at ?? 0) < DAY_MS || outcome?.reason !== 'overdue')
        faults.push(`Match ${id}: its deadline left ${JSON.stringify(entries.slice(1))}`);
    }
    const won = (await eventually(() => client.stats.ofUser({ name }))).games.trio?.won;
    return won === this.matchIds.length ? faults : [...faults, `${this.matchIds.length} deadlines gave ${won} wins`];
  }

  close(): void {
    this.store.servers.disconnect();
  }
}
