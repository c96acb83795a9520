import { type LuaScript, luaScript } from '@ludoteca/service-kit';
import { matchKeys as keys } from './keys';

/** A simulation node that is silent for this long has lost its leases. */
export const LEASE_MS = 2500;
export const HEARTBEAT_MS = 500;

const PRELUDE = `
  local seconds, micros = unpack(redis.call('TIME'))
  local now = seconds * 1000 + math.floor(micros / 1000)
  local function matchKey(id) return '${keys.match('')}' .. id end

  -- A heartbeat from the future means that the wall clock was stepped back, and is no better than an old one.
  local function isRecent(wall) return wall and math.abs(now - wall) <= ${LEASE_MS} end
  local function isAlive(node) return isRecent(redis.call('ZSCORE', '${keys.nodeHeartbeats}', node)) end
  local function liveNodes()
    return redis.call('ZRANGEBYSCORE', '${keys.nodeHeartbeats}', now - ${LEASE_MS}, now + ${LEASE_MS})
  end

  -- With no gateway nobody can play. A Redis that has never heard of one is not held up.
  local function gatewayHeardAt() return tonumber(redis.call('GET', '${keys.gatewayHeartbeat}')) or now end
  local function isReachable() return isRecent(gatewayHeardAt()) end

  -- Club time moves a heartbeat at a time, so an outage or a step of the wall clock adds next to nothing to it.
  local function clubTime()
    local time, tickedAt = unpack(redis.call('HMGET', '${keys.clock}', 'time', 'tickedAt'))
    if not time then return now end
    return time + (isReachable() and math.max(0, math.min(now - tickedAt, ${2 * HEARTBEAT_MS})) or 0)
  end
`;

/** Each read or write of the store is one script, so each is atomic, and judges time by that server's clock alone. */
export function storeScript<Reply>(source: string): LuaScript<Reply> {
  return luaScript(PRELUDE + source);
}
