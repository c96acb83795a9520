import { type BaseConfig, type Kit, openRedis } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import { LOG_SERVERS_SETTING, LogServers, otherServers } from './log-servers';
import { MatchStore } from './match-store';

/** The kit of a service that deals with live matches. */
export interface MatchKit<Config extends BaseConfig = BaseConfig> extends Kit<Config> {
  matches: MatchStore;
}

export async function withMatchStore<Config extends BaseConfig>(kit: Kit<Config>): Promise<MatchKit<Config>> {
  const others: Redis[] = [];
  for (const url of otherServers(kit.config.REDIS_URL, kit.config.LUDOTECA_LOG_REDIS_URLS)) {
    others.push(await openRedis(kit, url, LOG_SERVERS_SETTING));
  }
  const servers = new LogServers(kit.redis, others);
  await servers.ensureComplete();
  return { ...kit, matches: new MatchStore(servers) };
}
