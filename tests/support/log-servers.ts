import { LogServers } from '@ludoteca/match-store';
import { onTestFinished } from 'vitest';
import type { ClubAccess } from './club-access';

/** Connections to a club's Redis servers, for as long as the test runs. */
export async function logServersOf({ stores }: ClubAccess): Promise<LogServers> {
  const servers = await LogServers.connect(stores.redisUrl, stores.logRedisUrls);
  onTestFinished(() => servers.disconnect());
  return servers;
}
