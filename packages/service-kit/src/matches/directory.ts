import { randomBytes } from 'node:crypto';
import type { Entry, Header, MatchLog } from '@ludoteca/engine';
import type { Redis } from 'ioredis';
import { luaScript } from '../redis';
import { LEASE_MS, LUA_NOW, matchKeys } from './keys';
import type { LogServers } from './log-servers';

/** `unknown` is a match not yet created, or settled so long ago that its tombstone has gone. */
export type LogStatus = 'unknown' | 'active' | 'ended' | 'settled';

const MATCH_ID = /^[\w-]{1,64}$/;

/** (match). Gives nothing when this server does not have the match, and an empty text when no node is alive. */
const locate = luaScript<string | null>(`
  ${LUA_NOW}
  if ARGV[1] and redis.call('EXISTS', ARGV[1]) == 0 then return end
  local holder = ARGV[1] and redis.call('HGET', ARGV[1], 'node')
  if holder then
    local heardAt = redis.call('ZSCORE', '${matchKeys.nodeHeartbeats}', holder)
    if heardAt and now - heardAt <= ${LEASE_MS} then return redis.call('HGET', '${matchKeys.nodeUrls}', holder) end
  end
  local nodes = redis.call('ZRANGEBYSCORE', '${matchKeys.nodeHeartbeats}', now - ${LEASE_MS}, '+inf')
  return #nodes > 0 and redis.call('HGET', '${matchKeys.nodeUrls}', nodes[time[2] % #nodes + 1]) or ''
`);

const liveNodeUrls = luaScript<string[]>(`
  ${LUA_NOW}
  local nodes = redis.call('ZRANGEBYSCORE', '${matchKeys.nodeHeartbeats}', now - ${LEASE_MS}, '+inf')
  return #nodes > 0 and redis.call('HMGET', '${matchKeys.nodeUrls}', unpack(nodes)) or {}
`);

const heardAt = luaScript<number>(`
  local node, heardAt = unpack(redis.call('HMGET', ARGV[1], 'node', 'heardAt'))
  local heartbeat = node and redis.call('ZSCORE', '${matchKeys.nodeHeartbeats}', node)
  return math.max(tonumber(heartbeat or 0), tonumber(heardAt or 0))
`);

const beat = luaScript<null>(`${LUA_NOW} redis.call('SET', '${matchKeys.gatewayHeartbeat}', now)`);

const statuses = luaScript<(LogStatus | null)[]>(`
  local statuses = {}
  for index, key in ipairs(ARGV) do statuses[index] = redis.call('HGET', key, 'status') end
  return statuses
`);

/** 96 random bits: a private match is unlisted, and its address cannot be guessed. */
export function newMatchId(): string {
  return randomBytes(12).toString('base64url');
}

/** Only such text may become part of a key. */
export function isMatchId(text: string): boolean {
  return MATCH_ID.test(text);
}

/** What other services may ask about live matches, whichever server has them. */
export class MatchDirectory {
  constructor(private readonly servers: LogServers) {}

  /** The address of the node that holds the match, or else of any live node. Null when there is none. */
  async locate(matchId = ''): Promise<string | null> {
    const url = await this.read(matchId, (server) => locate(server, matchKeys.match(matchId)));
    return (url ?? (await locate(this.servers.main))) || null;
  }

  liveNodeUrls(): Promise<string[]> {
    return liveNodeUrls(this.servers.main);
  }

  /**
   * Each gateway calls this every `HEARTBEAT_MS`. While none does, nobody can play, so matches stand still. Nobody can
   * sign in without the main server, so the others hear only what it has; but none waits for another.
   */
  async gatewayHeartbeat(): Promise<void> {
    await beat(this.servers.main);
    for (const server of this.servers.others) beat(server).catch(() => {});
  }

  async statuses(matchIds: readonly string[]): Promise<LogStatus[]> {
    const ids = matchIds.filter(isMatchId);
    const found = await this.servers.search(ids, (server, asked) => statuses(server, ...asked.map(matchKeys.match)));
    const byId = new Map(ids.map((id, index) => [id, found[index]]));
    return matchIds.map((id) => byId.get(id) ?? 'unknown');
  }

  /** Null unless the log is still in Redis. It holds the seed, so it must not reach a client. */
  async header(matchId: string): Promise<Header | null> {
    const text = await this.read(matchId, (server) => server.hget(matchKeys.match(matchId), 'header'));
    return text ? JSON.parse(text) : null;
  }

  log(matchId: string): Promise<MatchLog | null> {
    return this.read(matchId, async (server) => {
      // Entries first: if the log is deleted between the two reads, the header is missing and no empty log is returned.
      const [rows, header] = await Promise.all([
        server.xrange(matchKeys.log(matchId), '-', '+'),
        server.hget(matchKeys.match(matchId), 'header'),
      ]);
      if (header === null) return null;
      return { header: JSON.parse(header), entries: rows.map(([, [, entry]]): Entry => JSON.parse(entry as string)) };
    });
  }

  /** The last wall time at which a node was serving the match. */
  async heardAt(matchId: string): Promise<number> {
    return Math.max(...(await this.servers.each((server) => heardAt(server, matchKeys.match(matchId)))));
  }

  /** The ids of every match whose log is in Redis. */
  async withLogs(): Promise<string[]> {
    const all = (list: string): Promise<string[][]> => this.servers.each((server) => server.zrange(list, '0', '-1'));
    return [...new Set([...(await all(matchKeys.active)), ...(await all(matchKeys.unsettled))].flat())];
  }

  /** How many matches are on one of the lists of `matchKeys`. */
  async count(list: string): Promise<number> {
    return (await this.servers.each((server) => server.zcard(list))).reduce((sum, count) => sum + count, 0);
  }

  /** A stretch of such a list, newest first. */
  async newest(list: string, offset: number, count: number): Promise<string[]> {
    const replies = await this.servers.each((server) => server.zrevrange(list, 0, offset + count - 1, 'WITHSCORES'));
    const fields = replies.flat();
    return fields
      .flatMap((id, index) => (index % 2 === 0 ? { id, createdAt: Number(fields[index + 1]) } : []))
      .sort((a, b) => b.createdAt - a.createdAt)
      .slice(offset, offset + count)
      .map(({ id }) => id);
  }

  private async read<Answer>(matchId: string, ask: (server: Redis) => Promise<Answer | null>): Promise<Answer | null> {
    if (!isMatchId(matchId)) return null;
    const [answer = null] = await this.servers.search([matchId], async (server) => [await ask(server)]);
    return answer;
  }
}
