import { canonicalJson } from '@ludoteca/engine';
import { newMatchId } from '@ludoteca/match-store';
import { type api, type LobbyPlayer, type MatchRequest, Problem, type Table, type TableSeat } from '@ludoteca/protocol';
import { type Caller, ensureLength, limitRate, notFound, WordFilter } from '@ludoteca/service-kit';
import type * as z from 'zod';
import { noteVisit } from '../chat/rooms';
import { chatModeOf, isMuted } from '../chat/speech';
import { mayAllMeet } from '../company';
import { blockedProblem } from '../ignores/ignores';
import type { Lobby } from '../lobby';
import { limitRequests, playerOf } from '../players';
import { busyProblem } from '../starts/claims';
import { noteAsker } from '../starts/devices';
import { drawLots } from '../starts/lots';
import { STALE, untilFresh } from '../store/change';
import { oneLine } from '../text';
import {
  askAgain,
  ensureHost,
  ensureOpen,
  membersOf,
  rename,
  resize,
  type StoredTable,
  sit,
  stand,
  viewOf,
} from './table';
import { replacement, TableStore } from './table-store';

type NewTable = z.output<typeof api.tables.create.body>;
type TableChanges = z.output<typeof api.tables.change.body>;
type Edit = (table: StoredTable) => StoredTable | Promise<StoredTable>;

const SWEEP_EVERY_MS = 2000;
/** So long, a table that has started still leads its visitors to the match. */
const STARTED_KEPT_MS = 5 * 60 * 1000;

/** A table's life, from its opening to its match. */
export class Tables {
  readonly store: TableStore;

  constructor(private readonly lobby: Lobby) {
    this.store = new TableStore(lobby.kit.redis);
    lobby.starter.followUp('table', ({ sourceId, request: { matchId } }) =>
      this.store.update(sourceId ?? '', (table): StoredTable | null =>
        table?.status === 'starting' ? { ...table, status: 'started', matchId, startedAt: Date.now() } : table,
      ),
    );
    lobby.kit.life.every(SWEEP_EVERY_MS, 'sweep tables', () => this.sweep());
  }

  async create(host: Caller, { game, seats, visibility, seatOrder, ...wanted }: NewTable): Promise<Table> {
    const { kit, games } = this.lobby;
    const options = games.options(game, wanted.options, seats.length);
    const name = await this.nameFrom(host, wanted.name);
    if (seats.filter(({ type }) => type === 'me').length > 1) {
      throw new Problem(422, 'one-seat-each', 'You can take one seat at a table.');
    }
    for (const seat of seats) if (seat.type === 'bot') await games.ensureBot(game, seat.bot);
    await kit.switches.ensurePlayable(game);
    await limitRate(kit.redis, host.id, {
      max: kit.config.LUDOTECA_TABLES_PER_MINUTE,
      perSeconds: 60,
      of: 'new tables',
    });
    if ((await this.store.count()) >= kit.config.LUDOTECA_MAX_TABLES) {
      throw new Problem(409, 'too-many-tables', 'The club has all the tables it can hold. Join one, or try later.');
    }
    const player = playerOf(host);
    const table: StoredTable = {
      // As hard to guess as a private match's.
      id: newMatchId(),
      name,
      game,
      options,
      visibility,
      seatOrder,
      host: player,
      seats: seats.map((seat): TableSeat => (seat.type === 'me' ? { type: 'user', player, ready: true } : seat)),
      status: 'open',
      matchId: null,
      createdAt: new Date().toISOString(),
      removed: [],
      startedAt: null,
    };
    await noteAsker(kit.redis, host, 'table');
    await noteVisit(kit, `table:${table.id}`, host.id);
    return viewOf(await this.store.update(table.id, () => table));
  }

  /** A table does not exist for a stranger to it who may not see everyone at it. */
  async ensureSeen(caller: Caller, { host, seats }: Table): Promise<void> {
    const userIds = [host.id, ...seats.flatMap((seat) => (seat.type === 'user' ? seat.player.id : []))];
    if (!userIds.includes(caller.id)) await this.lobby.kit.veil.ensureSeen(caller, userIds, 'table');
  }

  /** Changes a table that has not started. */
  async edit(caller: Caller, id: string, edit: Edit): Promise<Table> {
    await limitRequests(this.lobby.kit, caller.id);
    await noteAsker(this.lobby.kit.redis, caller, 'table');
    const edited = await this.store.update(id, async (table) => {
      if (!table) throw notFound('table');
      await this.ensureSeen(caller, table);
      ensureOpen(table);
      return edit(table);
    });
    return viewOf(edited);
  }

  editAsHost(caller: Caller, id: string, edit: Edit): Promise<Table> {
    return this.edit(caller, id, (table) => {
      ensureHost(table, caller.id);
      return edit(table);
    });
  }

  join(caller: Caller, id: string, seat: number | undefined): Promise<Table> {
    return this.edit(caller, id, async (table) => {
      const members = membersOf(table);
      if (!members.includes(caller.id) && (await this.lobby.ignores.keepsApart(caller.id, members)))
        throw blockedProblem();
      await noteVisit(this.lobby.kit, `table:${id}`, caller.id);
      return sit(table, playerOf(caller), seat);
    });
  }

  change(caller: Caller, id: string, changes: TableChanges): Promise<Table> {
    return this.editAsHost(caller, id, async (table) => {
      const { seatCount = table.seats.length, seatOrder = table.seatOrder, visibility = table.visibility } = changes;
      const options = this.lobby.games.options(table.game, changes.options ?? table.options, seatCount);
      const name = changes.name === undefined ? table.name : await this.nameFrom(caller, changes.name);
      const changed = { ...resize(table, seatCount), name, options, seatOrder, visibility };
      return termsOf(changed) === termsOf(table) ? changed : askAgain(changed);
    });
  }

  /** Gives the match's id once it exists. */
  async start(caller: Caller, id: string): Promise<string | null> {
    const { kit, starter } = this.lobby;
    await limitRequests(kit, caller.id);
    await noteAsker(kit.redis, caller, 'table');
    const matchId = newMatchId();
    await untilFresh(async () => {
      const table = await this.store.get(id);
      ensureHost(table, caller.id);
      ensureOpen(table);
      const change = replacement(id, table, { ...table, status: 'starting' });
      const verdict = await starter.start(this.requestFor(table, matchId), change, id);
      if (verdict.type === 'busy') throw busyProblem(verdict.userId, caller.id);
      return verdict.type === 'done' || STALE;
    });
    return starter.whenStarted(matchId);
  }

  async close(id: string): Promise<void> {
    await this.store.update(id, (table) => {
      if (!table) throw notFound('table');
      ensureOpen(table);
      return null;
    });
  }

  /** Frees a user's seat, and closes the table if they are its host. */
  async evict(userId: string): Promise<void> {
    await this.editOwn(userId, (table) => (table.host.id === userId ? null : stand(table, userId)));
  }

  /** After a block. Only a host may put someone out, so anyone else who blocks gives up their own seat. */
  async part(blockerId: string, blockedId: string): Promise<void> {
    await this.editOwn(blockerId, (table) =>
      membersOf(table).includes(blockedId) ? stand(table, table.host.id === blockerId ? blockedId : blockerId) : table,
    );
  }

  async refresh(player: LobbyPlayer): Promise<void> {
    await this.editOwn(player.id, (table) => rename(table, player));
  }

  private async editOwn(userId: string, edit: (table: StoredTable) => StoredTable | null): Promise<void> {
    const own = await this.store.ofUser(userId);
    if (own) await this.store.update(own.id, (table) => (table?.status === 'open' ? edit(table) : table));
  }

  private requestFor(table: Table, matchId: string): MatchRequest {
    const { games } = this.lobby;
    const taken = table.seats.filter((seat) => seat.type !== 'open');
    const { min } = games.get(table.game).seats;
    if (taken.length < min) throw new Problem(409, 'too-few-players', `This game needs ${min} seats filled.`);
    if (taken.some((seat) => seat.type === 'user' && !seat.ready)) {
      throw new Problem(409, 'not-ready', 'Not everyone is ready yet.');
    }
    return {
      matchId,
      game: table.game,
      mode: null,
      rated: false,
      visibility: table.visibility,
      origin: { type: 'table' },
      options: games.options(table.game, table.options, taken.length),
      seats: (table.seatOrder === 'lot' ? drawLots(taken) : taken).map((seat) =>
        seat.type === 'user' ? { type: 'user', userId: seat.player.id } : seat,
      ),
    };
  }

  /** A table's name must be no way round a mute or the chat switch. Then it goes by its host's. */
  private async nameFrom(host: Caller, wanted: string): Promise<string> {
    ensureLength('A table’s name', wanted, this.lobby.kit.config.LUDOTECA_TABLE_NAME_LENGTH);
    const switches = await this.lobby.kit.switches.get();
    if (chatModeOf(switches, host) !== 'on' || isMuted(host)) return host.name;
    const name = oneLine(wanted) || host.name;
    if (WordFilter.of(switches.filteredWords).refusesName(name)) {
      throw new Problem(422, 'filtered-word', 'The club does not allow a word in this name. Choose another.');
    }
    return name;
  }

  /** When a class's settings or members change, some at a table may no longer meet. The host stays. */
  private async partStrangers(table: Table): Promise<void> {
    const members = membersOf(table);
    if (await mayAllMeet(this.lobby.kit, members)) return;
    const staying: string[] = [];
    for (const userId of members) {
      if (await mayAllMeet(this.lobby.kit, [...staying, userId])) staying.push(userId);
      else await this.evict(userId);
    }
  }

  private async sweep(): Promise<void> {
    const { kit, presence } = this.lobby;
    const tables = await this.store.all();
    const members = tables.flatMap(membersOf);
    const absenceOf = await presence.absences(members);
    for (const userId of members) {
      if (absenceOf(userId).countedMs > kit.config.LUDOTECA_TABLE_ABSENCE_SECONDS * 1000) await this.evict(userId);
    }
    await Promise.all(tables.map((table) => this.partStrangers(table)));
    for (const { id, startedAt } of tables) {
      if (startedAt !== null && Date.now() - startedAt > STARTED_KEPT_MS) await this.store.update(id, () => null);
    }
  }
}

/** What a player agrees to by being ready. */
function termsOf({ options, seatOrder, seats }: Table): string {
  return canonicalJson([options, seatOrder, seats.length]);
}
