import { type Kit, luaScript } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import { keys } from '../store/keys';

const BEAT_EVERY_MS = 1500;
/** A longer silence than this is an outage. A step of the wall clock counts as one. */
const OUTAGE_MS = 5000;

const beat = luaScript<string | null>(`
  local now = tonumber(ARGV[1])
  local last = tonumber(redis.call('HGET', '${keys.uptime}', 'at'))
  if not last or math.abs(now - last) > ${OUTAGE_MS} then redis.call('HSET', '${keys.uptime}', 'resumedAt', ARGV[1]) end
  if not last or math.abs(now - last) >= 1000 then redis.call('HSET', '${keys.uptime}', 'at', ARGV[1]) end
  return redis.call('HGET', '${keys.uptime}', 'resumedAt')
`);

export function keepUptime({ life, redis }: Kit): void {
  life.every(BEAT_EVERY_MS, 'note that the lobby is up', () => resumedAt(redis));
}

/** When the lobby last came back from an outage, or first met this Redis. Nobody could be present before that, so nobody was absent. */
export async function resumedAt(redis: Redis): Promise<number> {
  return Number(await beat(redis, Date.now()));
}
