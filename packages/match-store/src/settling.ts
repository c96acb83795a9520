import type { Redis } from 'ioredis';
import { matchKeys as keys } from './keys';
import type { LogServers } from './log-servers';
import { storeScript } from './lua';

/** How long a settled match is remembered, so that a repeated request cannot bring it back. */
export const TOMBSTONE_SECONDS = 120;

/** (waitedMs, limit) */
const takeOverdue = storeScript<string[]>(`
  local ids = redis.call('ZRANGEBYSCORE', '${keys.unsettled}', '-inf', clubTime() - ARGV[1], 'LIMIT', 0, ARGV[2])
  for _, id in ipairs(ids) do redis.call('ZADD', '${keys.unsettled}', clubTime(), id) end
  return ids
`);

const bury = storeScript<null>(`
  local id = ARGV[1]
  if redis.call('HGET', matchKey(id), 'status') ~= 'ended' or redis.call('EXISTS', '${keys.deletionHold}') == 1 then return end
  redis.call('DEL', matchKey(id), matchKey(id) .. ':log')
  redis.call('ZREM', '${keys.unsettled}', id)
  redis.call('HSET', matchKey(id), 'status', 'settled')
  redis.call('EXPIRE', matchKey(id), ${TOMBSTONE_SECONDS})
`);

const markSettled = storeScript<0 | 1>(`
  if redis.call('HSETNX', matchKey(ARGV[1]), 'status', 'settled') == 0 then return 0 end
  return redis.call('EXPIRE', matchKey(ARGV[1]), ${TOMBSTONE_SECONDS})
`);

/** The way of an ended match out of Redis. */
export class Settling {
  constructor(private readonly servers: LogServers) {}

  /** Some of a server's matches that have awaited the archive this long. They go to the back of the list. */
  takeOverdue(server: Redis, waitedMs: number, limit: number): Promise<string[]> {
    return takeOverdue(server, waitedMs, limit);
  }

  /** Replaces an archived match's log by a tombstone, unless deletion is held. */
  async bury(matchId: string): Promise<void> {
    const server = await this.servers.holderOf(matchId);
    if (server) await bury(server, matchId);
  }

  /** Leaves a tombstone for a match of which nothing is left here, and says whether it did. */
  async markSettled(matchId: string): Promise<boolean> {
    return (await markSettled(await this.servers.placeFor(matchId), matchId)) === 1;
  }

  async holdDeletion(seconds: number): Promise<void> {
    await this.servers.each((server) => server.set(keys.deletionHold, 1, 'EX', seconds));
  }

  async allowDeletion(): Promise<void> {
    await this.servers.each((server) => server.del(keys.deletionHold));
  }

  /** False once a server has been emptied since `markAccountedFor`, or the mark has run out. */
  async isAccountedFor(): Promise<boolean> {
    return !(await this.servers.each((server) => server.exists(keys.accountedFor))).includes(0);
  }

  async markAccountedFor(seconds: number): Promise<void> {
    await this.servers.each((server) => server.set(keys.accountedFor, 1, 'EX', seconds));
  }
}
