import type { Table } from '@ludoteca/protocol';
import { DAY_MS, notify } from '@ludoteca/service-kit';
import { mayAllMeet } from '../company';
import type { Lobby } from '../lobby';
import { BUSY, IDLE, sweeper } from '../store/sweeper';
import { membersOf, without } from './table';
import type { Tables } from './tables';

const SWEEP_EVERY_MS = 2000;
/** So long, a table that has started still leads its visitors to the match. */
const STARTED_KEPT_MS = 5 * 60 * 1000;
/** A table over days closes if it has not filled by then. */
const OPEN_KEPT_MS = 30 * DAY_MS;

/** What happens to tables with nobody asking. */
export class TableSweeper {
  constructor(
    private readonly lobby: Lobby,
    private readonly tables: Tables,
  ) {}

  run(): void {
    sweeper(this.lobby.kit, SWEEP_EVERY_MS, 'sweep tables', () => this.sweep());
  }

  private async sweep(): Promise<number> {
    const { tables } = this;
    const all = await tables.store.all();
    await this.evictAbsentees(all.filter(({ daysPerTurn }) => daysPerTurn === undefined));
    await Promise.all(all.map((table) => this.partStrangers(table)));
    for (const table of all) {
      const { id, startedAt, createdAt, daysPerTurn } = table;
      await tables.startIfFull(table);
      if (daysPerTurn && Date.now() - Date.parse(createdAt) > OPEN_KEPT_MS) await this.lapse(id);
      if (startedAt !== null && Date.now() - startedAt > STARTED_KEPT_MS) await tables.store.update(id, () => null);
    }
    return all.length > 0 ? BUSY : IDLE;
  }

  private async lapse(id: string): Promise<void> {
    let lapsed: Table | undefined;
    await this.tables.store.update(id, (table) => {
      lapsed = table?.status === 'open' ? table : undefined;
      return lapsed ? null : table;
    });
    if (!lapsed) return;
    notify(this.lobby.kit, membersOf(lapsed), `table:${id}`, {
      type: 'table-lapsed',
      game: lapsed.game,
      title: lapsed.name,
    });
  }

  private async evictAbsentees(live: readonly Table[]): Promise<void> {
    const { kit, presence } = this.lobby;
    const absenceOf = await presence.absences(live.flatMap(membersOf));
    const limitMs = kit.config.LUDOTECA_TABLE_ABSENCE_SECONDS * 1000;
    for (const table of live) {
      for (const userId of membersOf(table)) if (absenceOf(userId).countedMs > limitMs) await this.evict(table, userId);
    }
  }

  /** When a class's settings or members change, some at a table may no longer meet. The host stays. */
  private async partStrangers(table: Table): Promise<void> {
    const members = membersOf(table);
    if (await mayAllMeet(this.lobby.kit, members)) return;
    const staying: string[] = [];
    for (const userId of members) {
      if (await mayAllMeet(this.lobby.kit, [...staying, userId])) staying.push(userId);
      else await this.evict(table, userId);
    }
  }

  private evict({ id }: Table, userId: string): Promise<void> {
    return this.tables.editIfOpen(id, (latest) => without(latest, userId));
  }
}
