import { type Entry, type Header, type MatchLog, usersOf } from '@ludoteca/engine';
import { matchKeys as keys } from './keys';
import type { LiveStatus, Served } from './leases';
import type { LogServers } from './log-servers';
import { storeScript } from './lua';
import { isMatchId } from './match-id';
import { Nodes } from './nodes';
import { Settling } from './settling';

/** `unknown` is a match not yet created, or settled so long ago that its tombstone has gone. */
export type LogStatus = 'unknown' | 'active' | 'ended' | 'settled';

/** What anyone may need to know of a match without reading its log. */
export interface StatusRecord {
  status: LogStatus;
  paused: boolean;
  /** The users who may start no other match for now. */
  held: string[];
  /** Who must act in a match that is not live, and how soon. */
  awaited: { userId: string; dueInMs?: number }[];
}

/** Every unfinished match, the public ones, or one user's. */
export type MatchList = 'active' | 'listed' | { userId: string };

const put = storeScript<0 | 1>(`
  local id, header, users, held, createdAt, listed, heardAt, reached = unpack(ARGV, 1, 8)
  local match = matchKey(id)
  if redis.call('EXISTS', match) == 1 then return 0 end
  redis.call('HSET', match, 'header', header, 'users', users, 'status', 'active', 'held', held, 'fence', 0, 'heardAt', heardAt)
  if reached ~= '' then redis.call('HSET', match, 'reached', reached) end
  for index = 9, #ARGV do redis.call('XADD', match .. ':log', '0-' .. (index - 8), 'entry', ARGV[index]) end
  for user in string.gmatch(users, '%S+') do redis.call('ZADD', 'user:' .. user .. ':matches', createdAt, id) end
  redis.call('ZADD', '${keys.active}', createdAt, id)
  if listed == '1' then redis.call('ZADD', '${keys.listed}', createdAt, id) end
  redis.call('ZADD', '${keys.orphaned}', heardAt, id)
  return 1
`);

type Text = string | null;

const statusRecords = storeScript<([LogStatus, paused: Text, held: Text, awaited: Text, time: number] | null)[]>(`
  local records = {}
  for index, id in ipairs(ARGV) do
    local status, paused, held, awaited, origin, reached =
      unpack(redis.call('HMGET', matchKey(id), 'status', 'paused', 'held', 'awaited', 'origin', 'reached'))
    records[index] = status and { status, paused, held, awaited, origin and clubTime() - origin or tonumber(reached or 0) }
  end
  return records
`);

const served = storeScript<[heardAt: string | number, reached: string | number | null] | null>(`
  local node, origin, heardAt, reached = unpack(redis.call('HMGET', matchKey(ARGV[1]), 'node', 'origin', 'heardAt', 'reached'))
  if not origin then return heardAt and { heardAt, reached } end
  return { now, (node and redis.call('HGET', '${keys.clock}', node) or clubTime()) - origin }
`);

/** Live matches, whichever server has them. Only the holder of a match's [lease](./leases.ts) adds to its log. */
export class MatchStore {
  readonly nodes: Nodes;
  readonly settling: Settling;

  constructor(readonly servers: LogServers) {
    this.nodes = new Nodes(servers);
    this.settling = new Settling(servers);
  }

  /** Stores a new match, or one from a backup, for a node to take up. False when it is there already. */
  async put({ header, entries }: MatchLog, { heardAt, reached }: Served): Promise<boolean> {
    const { id, createdAt, policy, visibility } = header;
    const users = usersOf(header).join(' ');
    const facts = [id, JSON.stringify(header), users, policy?.holdsPlayers ? users : '', createdAt];
    const rest = [
      Number(visibility === 'public'),
      heardAt,
      reached ?? '',
      ...entries.map((one) => JSON.stringify(one)),
    ];
    return (await put(await this.servers.placeFor(id), ...facts, ...rest)) === 1;
  }

  async records(matchIds: readonly string[]): Promise<StatusRecord[]> {
    const ids = matchIds.filter(isMatchId);
    const found = await this.servers.search(ids, (server, asked) => statusRecords(server, ...asked));
    const byId = new Map(ids.map((id, index) => [id, found[index]]));
    return matchIds.map((id) => {
      const [status = 'unknown', paused, held, awaited, time = 0] = byId.get(id) ?? [];
      if (status !== 'active') return { status, paused: false, held: [], awaited: [] };
      const turns: NonNullable<LiveStatus['awaited']> = JSON.parse(awaited ?? '[]');
      return {
        status,
        paused: paused === '1',
        held: held ? held.split(' ') : [],
        awaited: turns.map(({ userId, dueAt }) => ({ userId, dueInMs: dueAt && dueAt - time })),
      };
    });
  }

  async statuses(matchIds: readonly string[]): Promise<LogStatus[]> {
    return (await this.records(matchIds)).map(({ status }) => status);
  }

  /** Null unless the log is still in Redis. It holds the seed, so it must not reach a client. */
  async header(matchId: string): Promise<Header | null> {
    const text = await this.servers.find(matchId, (server) => server.hget(keys.match(matchId), 'header'));
    return text ? JSON.parse(text) : null;
  }

  log(matchId: string): Promise<MatchLog | null> {
    return this.servers.find(matchId, async (server) => {
      // Entries first: if the log is deleted between the two reads, the header is missing and no empty log is returned.
      const [rows, header] = await Promise.all([
        server.xrange(keys.log(matchId), '-', '+'),
        server.hget(keys.match(matchId), 'header'),
      ]);
      if (header === null) return null;
      return { header: JSON.parse(header), entries: rows.map(([, [, entry]]): Entry => JSON.parse(entry as string)) };
    });
  }

  async served(matchId: string): Promise<Served> {
    const [heardAt = 0, reached = null] = (await this.servers.find(matchId, (server) => served(server, matchId))) ?? [];
    return { heardAt: Number(heardAt), reached: reached === null ? undefined : Number(reached) };
  }

  /** The ids of every match whose log is in Redis. */
  async withLogs(): Promise<string[]> {
    const all = (list: string): Promise<string[][]> => this.servers.each((server) => server.zrange(list, '0', '-1'));
    return [...new Set([...(await all(keys.active)), ...(await all(keys.unsettled))].flat())];
  }

  async count(list: MatchList): Promise<number> {
    return (await this.servers.each((server) => server.zcard(keyOf(list)))).reduce((sum, count) => sum + count, 0);
  }

  /** A stretch of a list, newest first. */
  async newest(list: MatchList, offset: number, count: number): Promise<string[]> {
    const last = offset + count - 1;
    const fields = (await this.servers.each((server) => server.zrevrange(keyOf(list), 0, last, 'WITHSCORES'))).flat();
    return fields
      .flatMap((id, index) => (index % 2 === 0 ? { id, createdAt: Number(fields[index + 1]) } : []))
      .sort((a, b) => b.createdAt - a.createdAt)
      .slice(offset, offset + count)
      .map(({ id }) => id);
  }
}

function keyOf(list: MatchList): string {
  return typeof list === 'string' ? keys[list] : keys.ofUser(list.userId);
}
