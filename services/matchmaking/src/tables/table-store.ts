import { Problem } from '@ludoteca/protocol';
import { notFound } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import { type Change, type Command, commit, fieldIs, STALE, untilFresh } from '../store/change';
import { put, remove } from '../store/events';
import { keep } from '../store/keeper';
import { keys } from '../store/keys';
import { isListed, membersOf, type StoredTable, viewOf, waitsAt } from './table';

export const tableFeeds = {
  listed: 'tables',
  one: (id: string) => `table:${id}`,
  own: (userId: string) => `own-table:${userId}`,
  daily: (userId: string) => `daily-tables:${userId}`,
  removals: (userId: string) => `removals:${userId}`,
};

/** Tables in Redis. A change goes through only if the table is still as it was read, so each seat is claimed once. */
export class TableStore {
  constructor(private readonly redis: Redis) {}

  async find(id: string): Promise<StoredTable | null> {
    return JSON.parse((await this.redis.hget(keys.tables, id)) ?? 'null');
  }

  async get(id: string): Promise<StoredTable> {
    const table = await this.find(id);
    if (!table) throw notFound('table');
    return table;
  }

  /** A user has one live table at most. */
  async ofUser(userId: string): Promise<StoredTable | null> {
    const id = await this.redis.hget(keys.tableOfUser, userId);
    return id === null ? null : this.find(id);
  }

  async overDaysOf(userId: string): Promise<StoredTable[]> {
    return (await this.all()).filter((table) => waitsAt(table, userId));
  }

  /** Oldest first. */
  async all(): Promise<StoredTable[]> {
    const tables = (await this.redis.hvals(keys.tables)).map((text): StoredTable => JSON.parse(text));
    return tables.sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
  }

  count(): Promise<number> {
    return this.redis.hlen(keys.tables);
  }

  /** `edit` gets null for a table that is not there, and gives null to close one. It may be called again. */
  update<After extends StoredTable | null>(
    id: string,
    edit: (table: StoredTable | null) => After | Promise<After>,
  ): Promise<After> {
    return untilFresh<After>(async () => {
      const before = await this.find(id);
      const after = await edit(before);
      if (after === before) return after;
      for (const userId of newcomers(before, after)) {
        const seatedAt = await this.redis.hget(keys.tableOfUser, userId);
        if (seatedAt !== null && seatedAt !== id)
          throw new Problem(409, 'at-another-table', 'Leave your other table first.');
      }
      return (await commit(this.redis, replacement(id, before, after))).type === 'done' ? after : STALE;
    });
  }
}

/** Sorts as text, and serves as a cursor. */
export function placeOf({ createdAt, id }: StoredTable): string {
  return `${createdAt}_${id}`;
}

/** The change from one state of a table to the next, with all that must be announced. */
export function replacement(id: string, before: StoredTable | null, after: StoredTable | null): Change {
  const members = membersOf(after);
  const leavers = membersOf(before).filter((userId) => !members.includes(userId));
  const isLive = (before ?? after)?.daysPerTurn === undefined;
  const ownFeed = isLive ? tableFeeds.own : tableFeeds.daily;
  const writes = leavers.map((userId) => remove(ownFeed(userId), id));
  if (isLive) {
    writes.push(...leavers.map((userId): Command => ['HDEL', keys.tableOfUser, userId]));
    writes.push(...members.map((userId): Command => ['HSET', keys.tableOfUser, userId, id]));
  } else {
    writes.push(keep('table', id, after?.status === 'open' ? JSON.stringify(after) : null));
  }
  if (isListed(before) && !isListed(after)) writes.push(remove(tableFeeds.listed, id));
  if (after) {
    const view = viewOf(after);
    for (const userId of after.removed.slice(before?.removed.length))
      writes.push(put(tableFeeds.removals(userId), { id }));
    writes.push(['HSET', keys.tables, id, JSON.stringify(after)], put(tableFeeds.one(id), view));
    for (const userId of members) writes.push(put(ownFeed(userId), view));
    if (isListed(after)) writes.push(put(tableFeeds.listed, view));
  } else {
    writes.push(['HDEL', keys.tables, id], remove(tableFeeds.one(id), id));
    for (const userId of before?.removed ?? []) writes.push(remove(tableFeeds.removals(userId), id));
  }
  return {
    guards: [
      // Parsing JSON that was written by `stringify`, and writing it again, gives the same text.
      fieldIs(keys.tables, id, before && JSON.stringify(before)),
      ...newcomers(before, after).map((userId) => fieldIs(keys.tableOfUser, userId, null)),
    ],
    writes,
  };
}

/** Those who come to a live table, and so must be at no other. */
function newcomers(before: StoredTable | null, after: StoredTable | null): string[] {
  if (after?.daysPerTurn !== undefined) return [];
  return membersOf(after).filter((userId) => !membersOf(before).includes(userId));
}
