import { randomBytes } from 'node:crypto';
import type { Entry, Header, MatchLog } from '@ludoteca/engine';
import type { Redis } from 'ioredis';
import { luaScript } from '../redis';
import { LEASE_MS, LUA_NOW, matchKeys } from './keys';

/** `unknown` is a match not yet created, or settled so long ago that its tombstone has gone. */
export type LogStatus = 'unknown' | 'active' | 'ended' | 'settled';

const MATCH_ID = /^[\w-]{1,64}$/;

const locate = luaScript<string | null>(`
  ${LUA_NOW}
  local holder = ARGV[1] ~= '' and redis.call('HGET', ARGV[1], 'node')
  if holder then
    local heardAt = redis.call('ZSCORE', '${matchKeys.nodeHeartbeats}', holder)
    if heardAt and now - heardAt <= ${LEASE_MS} then return redis.call('HGET', '${matchKeys.nodeUrls}', holder) end
  end
  local nodes = redis.call('ZRANGEBYSCORE', '${matchKeys.nodeHeartbeats}', now - ${LEASE_MS}, '+inf')
  return #nodes > 0 and redis.call('HGET', '${matchKeys.nodeUrls}', nodes[time[2] % #nodes + 1])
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

const statuses = luaScript<LogStatus[]>(`
  local statuses = {}
  for index, key in ipairs(ARGV) do statuses[index] = redis.call('HGET', key, 'status') or 'unknown' end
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

/** What other services may ask about live matches. */
export class MatchDirectory {
  constructor(private readonly redis: Redis) {}

  /** The address of the node that holds the match, or else of any live node. Null when there is none. */
  locate(matchId?: string): Promise<string | null> {
    return locate(this.redis, matchId && isMatchId(matchId) ? matchKeys.match(matchId) : '');
  }

  liveNodeUrls(): Promise<string[]> {
    return liveNodeUrls(this.redis);
  }

  /** Each gateway calls this every `HEARTBEAT_MS`. While none does, nobody can play, so matches stand still. */
  async gatewayHeartbeat(): Promise<void> {
    await beat(this.redis);
  }

  statuses(matchIds: readonly string[]): Promise<LogStatus[]> {
    return statuses(this.redis, ...matchIds.map((id) => matchKeys.match(isMatchId(id) ? id : '')));
  }

  /** Null unless the log is still in Redis. It holds the seed, so it must not reach a client. */
  async header(matchId: string): Promise<Header | null> {
    const text = isMatchId(matchId) ? await this.redis.hget(matchKeys.match(matchId), 'header') : null;
    return text ? JSON.parse(text) : null;
  }

  async log(matchId: string): Promise<MatchLog | null> {
    // Entries first: if the log is deleted between the two reads, the header is missing and no empty log is returned.
    const rows = isMatchId(matchId) ? await this.redis.xrange(matchKeys.log(matchId), '-', '+') : [];
    const header = await this.header(matchId);
    return header && { header, entries: rows.map(([, [, entry]]): Entry => JSON.parse(entry as string)) };
  }

  /** The last wall time at which a node was serving the match. */
  heardAt(matchId: string): Promise<number> {
    return heardAt(this.redis, matchKeys.match(matchId));
  }

  /** The ids of a user's unfinished matches. */
  ofUser(userId: string): Promise<string[]> {
    return this.redis.zrevrange(matchKeys.ofUser(userId), 0, -1);
  }

  /** The ids of every match whose log is in Redis. */
  async withLogs(): Promise<string[]> {
    const active = await this.redis.zrange(matchKeys.active, '0', '-1');
    return [...new Set([...active, ...(await this.redis.zrange(matchKeys.unsettled, '0', '-1'))])];
  }

  activeCount(): Promise<number> {
    return this.redis.zcard(matchKeys.active);
  }
}
