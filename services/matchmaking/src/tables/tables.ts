import { canonicalJson } from '@ludoteca/engine';
import { newMatchId } from '@ludoteca/match-store';
import { type api, type LobbyPlayer, type MatchRequest, Problem, type Table, type TableSeat } from '@ludoteca/protocol';
import { type Caller, ensureLength, limitRate, notFound, WordFilter } from '@ludoteca/service-kit';
import type * as z from 'zod';
import { noteVisit } from '../chat/rooms';
import { chatModeOf, isMuted } from '../chat/speech';
import { blockedProblem } from '../ignores/ignores';
import type { Lobby } from '../lobby';
import { limitRequests, playerOf } from '../players';
import { busyProblem } from '../starts/claims';
import { noteAsker } from '../starts/devices';
import { drawLots } from '../starts/lots';
import { STALE, untilFresh, type Verdict } from '../store/change';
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
  startsByItself,
  viewOf,
  without,
} from './table';
import { replacement, TableStore } from './table-store';

type NewTable = z.output<typeof api.tables.create.body>;
type TableChanges = z.output<typeof api.tables.change.body>;
type Edit = (table: StoredTable) => StoredTable | Promise<StoredTable>;

const MOST_HOSTED_OVER_DAYS = 10;
/** Tables over days stand for weeks, and must leave the club room for live ones. */
const OVER_DAYS_SHARE = 0.5;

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
    lobby.keeper.revive('table', (text) => {
      const table: StoredTable = JSON.parse(text);
      return replacement(table.id, null, table);
    });
  }

  async create(host: Caller, { game, seats, visibility, seatOrder, daysPerTurn, ...wanted }: NewTable): Promise<Table> {
    const { kit, games } = this.lobby;
    const options = games.options(game, wanted.options, seats.length);
    games.ensureTakesDays(game, daysPerTurn);
    const name = await this.nameFrom(host, wanted.name);
    if (seats.filter(({ type }) => type === 'me').length > 1) {
      throw new Problem(422, 'one-seat-each', 'You can take one seat at a table.');
    }
    for (const seat of seats) if (seat.type === 'bot') games.ensureBot(game, seat.bot);
    await kit.switches.ensurePlayable(game);
    await limitRate(kit.redis, host.id, {
      max: kit.config.LUDOTECA_TABLES_PER_MINUTE,
      perSeconds: 60,
      of: 'new tables',
    });
    if (daysPerTurn) await this.ensureRoomOverDays(host.id);
    if ((await this.store.count()) >= kit.config.LUDOTECA_MAX_TABLES * (daysPerTurn ? OVER_DAYS_SHARE : 1)) {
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
      daysPerTurn,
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
    return this.followEdit(await this.store.update(table.id, () => table));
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
    return this.followEdit(edited);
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
      const verdict = await this.requestMatch(table, matchId);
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

  /** Frees a user's seats, and closes the tables that they host. */
  async evict(userId: string): Promise<void> {
    await this.editOwn(userId, (table) => without(table, userId));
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
    for (const own of [await this.store.ofUser(userId), ...(await this.store.overDaysOf(userId))]) {
      if (own) await this.editIfOpen(own.id, edit);
    }
  }

  async editIfOpen(id: string, edit: (table: StoredTable) => StoredTable | null): Promise<void> {
    await this.store.update(id, (table) => (table?.status === 'open' ? edit(table) : table));
  }

  private async ensureRoomOverDays(hostId: string): Promise<void> {
    const hosted = (await this.store.overDaysOf(hostId)).filter(({ host }) => host.id === hostId);
    if (hosted.length < MOST_HOSTED_OVER_DAYS) return;
    throw new Problem(409, 'too-many-waiting', `You host ${MOST_HOSTED_OVER_DAYS} tables over days. Close one first.`);
  }

  /** Gives the table as the edit has left it, which over days may be with a match. */
  private async followEdit(table: StoredTable): Promise<Table> {
    if (table.daysPerTurn === undefined) return viewOf(table);
    const matchId = await this.startIfFull(table);
    await this.lobby.keeper.catchUp();
    if (matchId) await this.lobby.starter.whenStarted(matchId);
    return viewOf((await this.store.find(table.id)) ?? table);
  }

  /** A start that is refused, as during maintenance, is left for the sweeper to try again. */
  async startIfFull(table: StoredTable): Promise<string | null> {
    if (!startsByItself(table)) return null;
    const matchId = newMatchId();
    try {
      return (await this.requestMatch(table, matchId)).type === 'done' ? matchId : null;
    } catch (error) {
      if (error instanceof Problem) return null;
      throw error;
    }
  }

  private requestMatch(table: StoredTable, matchId: string): Promise<Verdict> {
    const change = replacement(table.id, table, { ...table, status: 'starting' });
    return this.lobby.starter.start(this.requestFor(table, matchId), change, table.id);
  }

  private requestFor(table: Table, matchId: string): MatchRequest {
    const { games } = this.lobby;
    const taken = table.seats.filter((seat) => seat.type !== 'open');
    const { min } = games.get(table.game).seats;
    if (taken.length < min)
      throw new Problem(409, 'too-few-players', `This game needs ${min} seats filled.`, { values: { limit: min } });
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
      daysPerTurn: table.daysPerTurn,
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
}

/** What a player agrees to by being ready. */
function termsOf({ options, seatOrder, seats }: Table): string {
  return canonicalJson([options, seatOrder, seats.length]);
}
