import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { matchKeys as keys } from './keys';
import type { LogServers } from './log-servers';
import { LEASE_MS, storeScript } from './lua';

/** How many unfinished matches a node has, and how many of them are real-time, beside its limits. */
export interface Load {
  matches: number;
  maxMatches: number;
  realtime: number;
  maxRealtime: number;
}

export interface NodeLoad {
  url: string;
  load: Load;
}

/** (match). Gives nothing when this server does not have the match, and an empty text when no node is alive. */
const locate = storeScript<string | null>(`
  if ARGV[1] and redis.call('EXISTS', matchKey(ARGV[1])) == 0 then return end
  local holder = ARGV[1] and redis.call('HGET', matchKey(ARGV[1]), 'node')
  if holder and isAlive(holder) then return redis.call('HGET', '${keys.nodeUrls}', holder) end
  local nodes = liveNodes()
  return #nodes > 0 and redis.call('HGET', '${keys.nodeUrls}', nodes[micros % #nodes + 1]) or ''
`);

const liveUrls = storeScript<string[]>(`
  local nodes = liveNodes()
  return #nodes > 0 and redis.call('HMGET', '${keys.nodeUrls}', unpack(nodes)) or {}
`);

const loads = storeScript<[url: string, load: string | null][]>(`
  local rows = {}
  for index, node in ipairs(liveNodes()) do
    rows[index] = { redis.call('HGET', '${keys.nodeUrls}', node), redis.call('HGET', '${keys.nodeLoads}', node) }
  end
  return rows
`);

const gatewayBeat = storeScript<null>(`redis.call('SET', '${keys.gatewayHeartbeat}', now)`);

const recentGatewayBeat = storeScript<string | null>(`
  local heardAt = redis.call('GET', '${keys.gatewayHeartbeat}')
  return isRecent(heardAt) and heardAt
`);

/** Which simulation nodes are alive, and whether players can reach them. */
export class Nodes {
  constructor(private readonly servers: LogServers) {}

  /** The address of the node that holds the match, or else of any live node. Null when there is none. */
  async locate(matchId = ''): Promise<string | null> {
    const url = await this.servers.find(matchId, (server) => locate(server, matchId));
    return (url ?? (await locate(this.servers.main))) || null;
  }

  liveUrls(): Promise<string[]> {
    return liveUrls(this.servers.main);
  }

  /** Each live node's, as of its last heartbeat. */
  async loads(): Promise<NodeLoad[]> {
    return (await loads(this.servers.main)).flatMap(([url, load]) => (load ? { url, load: JSON.parse(load) } : []));
  }

  /**
   * Each gateway calls this every `HEARTBEAT_MS`. While none does, nobody can play, so matches stand still. Nobody can
   * sign in without the main server, so the others hear only what it has; but none waits for another.
   */
  async gatewayHeartbeat(): Promise<void> {
    await gatewayBeat(this.servers.main);
    for (const server of this.servers.others) gatewayBeat(server).catch(() => {});
  }

  /** For servers that have just been emptied: matches stand still until a gateway is heard. */
  async expectGateway(): Promise<void> {
    await this.servers.each((server) => server.set(keys.gatewayHeartbeat, 0));
  }

  async isClubRunning(): Promise<boolean> {
    return (await this.servers.each(hearsGateway)).includes(true);
  }
}

async function hearsGateway(server: Redis): Promise<boolean> {
  const heardAt = await recentGatewayBeat(server);
  if (heardAt === null) return false;
  // A club that has only just stopped leaves a fresh heartbeat too, but no further one.
  await sleep(LEASE_MS);
  return (await server.get(keys.gatewayHeartbeat)) !== heardAt;
}
