import { type LobbyPlayer, Problem, type Table, type TableSeat } from '@ludoteca/protocol';

export interface StoredTable extends Table {
  /** Those whom the host has sent away. */
  removed: string[];
  startedAt: number | null;
}

export const OPEN: TableSeat = { type: 'open' };

export function viewOf({ removed, startedAt, ...table }: StoredTable): Table {
  return table;
}

function seatOf(table: Table, userId: string): number {
  return table.seats.findIndex((seat) => seat.type === 'user' && seat.player.id === userId);
}

/** The host and those seated. A table that has started holds nobody. */
export function membersOf(table: Table | null): string[] {
  if (table?.status !== 'open') return [];
  return [...new Set([table.host.id, ...table.seats.flatMap((seat) => (seat.type === 'user' ? seat.player.id : []))])];
}

/** Whether the user hosts or sits at this table, and it is an open one over days. */
export function waitsAt(table: Table, userId: string): boolean {
  return table.daysPerTurn !== undefined && membersOf(table).includes(userId);
}

/** A table over days does not wait for its host to start it. */
export function startsByItself(table: Table): boolean {
  const isFull = table.seats.every((seat) => seat.type === 'bot' || (seat.type === 'user' && seat.ready));
  return table.status === 'open' && table.daysPerTurn !== undefined && isFull;
}

export function isListed(table: Table | null): boolean {
  return table?.status === 'open' && table.visibility === 'public';
}

export function ensureOpen(table: Table): void {
  if (table.status !== 'open') throw new Problem(409, 'table-started', 'This table’s match has started.');
}

export function ensureHost(table: Table, userId: string): void {
  if (table.host.id !== userId) throw new Problem(403, 'not-host', 'Only the host may do this.');
}

export function ensureWelcome(table: StoredTable, userId: string): void {
  if (table.removed.includes(userId)) throw new Problem(403, 'removed', 'The host has removed you from this table.');
}

/**
 * Asking again for a seat that one has changes nothing. The host is always ready, since it is they who start. Over
 * days, to sit down is to be ready.
 */
export function sit(table: StoredTable, player: LobbyPlayer, wanted?: number): StoredTable {
  ensureWelcome(table, player.id);
  const held = seatOf(table, player.id);
  if (held >= 0 && (wanted ?? held) === held) return table;
  const seat = wanted ?? table.seats.findIndex(({ type }) => type === 'open');
  if (seat < 0) throw new Problem(409, 'table-full', 'Every seat at this table is taken.');
  if (seatAt(table, seat).type !== 'open') throw seatTaken();
  const ready = player.id === table.host.id || table.daysPerTurn !== undefined;
  return withSeat(stand(table, player.id), seat, { type: 'user', player, ready });
}

export function stand(table: StoredTable, userId: string): StoredTable {
  const seat = seatOf(table, userId);
  return seat < 0 ? table : withSeat(table, seat, OPEN);
}

/** A table does not outlast its host. */
export function without(table: StoredTable, userId: string): StoredTable | null {
  return table.host.id === userId ? null : stand(table, userId);
}

export function setReady(table: StoredTable, userId: string, ready: boolean): StoredTable {
  const index = seatOf(table, userId);
  const seat = table.seats[index];
  if (seat?.type !== 'user') throw new Problem(409, 'not-seated', 'Take a seat first.');
  return withSeat(table, index, { ...seat, ready: ready || userId === table.host.id });
}

export function setBot(table: StoredTable, seat: number, bot: string | null): StoredTable {
  if (seatAt(table, seat).type === 'user') throw seatTaken();
  return withSeat(table, seat, bot === null ? OPEN : { type: 'bot', bot });
}

export function sendAway(table: StoredTable, userId: string): StoredTable {
  if (userId === table.host.id || seatOf(table, userId) < 0) {
    throw new Problem(409, 'not-seated', 'No such guest of yours sits at this table.');
  }
  return { ...stand(table, userId), removed: [...table.removed, userId] };
}

/** Open seats go first, then bots, from the end. People are never put out. */
export function resize(table: StoredTable, seatCount: number): StoredTable {
  const seats = [...table.seats];
  while (seats.length < seatCount) seats.push(OPEN);
  while (seats.length > seatCount) {
    const open = seats.findLastIndex(({ type }) => type === 'open');
    const spare = open >= 0 ? open : seats.findLastIndex(({ type }) => type === 'bot');
    if (spare < 0) throw new Problem(409, 'too-many-seated', 'More people than that are seated. Remove someone first.');
    seats.splice(spare, 1);
  }
  return { ...table, seats };
}

export function askAgain(table: StoredTable): StoredTable {
  const seats = table.seats.map((seat) =>
    seat.type === 'user' ? { ...seat, ready: seat.player.id === table.host.id } : seat,
  );
  return { ...table, seats };
}

export function rename(table: StoredTable, player: LobbyPlayer): StoredTable {
  return {
    ...table,
    host: table.host.id === player.id ? player : table.host,
    seats: table.seats.map((seat) =>
      seat.type === 'user' && seat.player.id === player.id ? { ...seat, player } : seat,
    ),
  };
}

function seatAt(table: Table, index: number): TableSeat {
  const seat = table.seats[index];
  if (!seat) throw new Problem(422, 'no-such-seat', `This table’s seats are 0 to ${table.seats.length - 1}.`);
  return seat;
}

function withSeat(table: StoredTable, index: number, seat: TableSeat): StoredTable {
  return { ...table, seats: table.seats.with(index, seat) };
}

function seatTaken(): Problem {
  return new Problem(409, 'seat-taken', 'Someone has taken that seat.');
}
