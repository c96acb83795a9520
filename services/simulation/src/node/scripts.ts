import { matchKeys as keys, LEASE_MS, LUA_NOW, luaScript } from '@ludoteca/service-kit';

// Every write to a live match is one of these scripts, so each is atomic.

const PRELUDE = `
  ${LUA_NOW}
  local function matchKey(id) return '${keys.match('')}' .. id end
  local function matchesOf(node) return 'node:' .. node .. ':matches' end

  local function isAlive(node)
    local heardAt = redis.call('ZSCORE', '${keys.nodeHeartbeats}', node)
    return heardAt and now - heardAt <= ${LEASE_MS}
  end

  -- With no gateway nobody can play. A Redis that has never heard of one is not held up.
  local function gatewayHeardAt() return tonumber(redis.call('GET', '${keys.gatewayHeartbeat}')) or now end
  local function isReachable() return now - gatewayHeardAt() <= ${LEASE_MS} end

  local function release(node, id, heardAt, list)
    redis.call('SREM', matchesOf(node), id)
    redis.call('HDEL', matchKey(id), 'node')
    redis.call('HSET', matchKey(id), 'heardAt', heardAt)
    redis.call('ZADD', list, heardAt, id)
  end

  local function retire(node, heardAt)
    heardAt = math.min(heardAt, gatewayHeardAt())
    for _, id in ipairs(redis.call('SMEMBERS', matchesOf(node))) do
      -- A node that never got a match going again must not move its clock past the earlier outage.
      local isResuming, earlier = unpack(redis.call('HMGET', matchKey(id), 'resuming', 'heardAt'))
      release(node, id, isResuming and earlier or heardAt, '${keys.orphaned}')
    end
    redis.call('ZREM', '${keys.nodeHeartbeats}', node)
    redis.call('HDEL', '${keys.nodeUrls}', node)
  end

  local function retireAtLastHeartbeat(node)
    local heardAt = redis.call('ZSCORE', '${keys.nodeHeartbeats}', node)
    if heardAt then retire(node, tonumber(heardAt)) end
  end
`;

/**
 * (node, url, isFirst, earlierNode). Renews all of a node's leases, and frees the matches of any node that has lapsed.
 * Gives how many matches are waiting for a node, or -1 when this node has lost its own.
 */
export const heartbeat = luaScript<number>(`${PRELUDE}
  local node, url, isFirst, earlierNode = unpack(ARGV)
  retireAtLastHeartbeat(earlierNode)
  for _, lapsed in ipairs(redis.call('ZRANGEBYSCORE', '${keys.nodeHeartbeats}', '-inf', '(' .. (now - ${LEASE_MS}))) do
    retireAtLastHeartbeat(lapsed)
  end
  if not isReachable() and redis.call('EXISTS', matchesOf(node)) == 1 then retireAtLastHeartbeat(node) end
  if isFirst == '1' then redis.call('HSET', '${keys.nodeUrls}', node, url) elseif not isAlive(node) then return -1 end
  redis.call('ZADD', '${keys.nodeHeartbeats}', now, node)
  return isReachable() and redis.call('ZCARD', '${keys.orphaned}') or 0
`);

/** (node). Frees all of a node's matches now. */
export const handOver = luaScript<null>(`${PRELUDE}
  if isAlive(ARGV[1]) then retire(ARGV[1], now) end
`);

export type Claim =
  ['claimed', fence: number, heardAt: string, snapshot: string | null] | ['busy' | 'ended' | 'absent'];

/** (node, match). Takes a match's lease, unless a live node has it. */
export const claim = luaScript<Claim>(`${PRELUDE}
  local node, id = unpack(ARGV)
  local status, holder = unpack(redis.call('HMGET', matchKey(id), 'status', 'node'))
  if status ~= 'active' then
    redis.call('ZREM', '${keys.orphaned}', id)
    redis.call('ZREM', '${keys.parked}', id)
    return { status == 'ended' and 'ended' or 'absent' }
  end
  if not isAlive(node) or not isReachable() then return { 'busy' } end
  if holder and holder ~= node then
    if isAlive(holder) then return { 'busy' } end
    retireAtLastHeartbeat(holder)
  end
  redis.call('ZREM', '${keys.orphaned}', id)
  redis.call('ZREM', '${keys.parked}', id)
  redis.call('SADD', matchesOf(node), id)
  redis.call('HSET', matchKey(id), 'node', node, 'resuming', 1)
  local heardAt, snapshot = unpack(redis.call('HMGET', matchKey(id), 'heardAt', 'snapshot'))
  return { 'claimed', redis.call('HINCRBY', matchKey(id), 'fence', 1), heardAt, snapshot }
`);

/** (node, match, heardAt, list). Gives up one lease, and puts the match on the parked or the orphaned list. */
export const release = luaScript<null>(`${PRELUDE}
  local node, id, heardAt, list = unpack(ARGV)
  if redis.call('HGET', matchKey(id), 'node') == node then release(node, id, heardAt, list) end
`);

/**
 * (node, then for each match: id, fence, seq, entry, snapshot, hasEnded). Appends entry number `seq`, if the node still
 * holds that very lease and the log ends just before it. Gives 1 or 0 for each. An empty entry or snapshot is not written.
 */
export const append = luaScript<(0 | 1)[]>(`${PRELUDE}
  local node, results = ARGV[1], {}
  local alive = isAlive(node)
  for first = 2, #ARGV, 6 do
    local id, fence, seq, entry, snapshot, hasEnded = unpack(ARGV, first, first + 5)
    local match = matchKey(id)
    local held = redis.call('HMGET', match, 'node', 'fence', 'resuming')
    local log = match .. ':log'
    local isNext = alive and held[1] == node and held[2] == fence and redis.call('XLEN', log) + 1 == tonumber(seq)
    if isNext then
      if held[3] then redis.call('HDEL', match, 'resuming') end
      if entry ~= '' then redis.call('XADD', log, '0-' .. seq, 'entry', entry) end
      if snapshot ~= '' then redis.call('HSET', match, 'snapshot', snapshot) end
      if hasEnded == '1' then
        redis.call('HSET', match, 'status', 'ended')
        redis.call('HDEL', match, 'node')
        redis.call('SREM', matchesOf(node), id)
        redis.call('ZREM', '${keys.active}', id)
        redis.call('ZREM', '${keys.listed}', id)
        for user in string.gmatch(redis.call('HGET', match, 'users'), '%S+') do
          redis.call('ZREM', 'user:' .. user .. ':matches', id)
        end
        redis.call('ZADD', '${keys.unsettled}', now, id)
      end
    end
    results[#results + 1] = isNext and 1 or 0
  end
  return results
`);

/** (waitedMs, limit). The matches that have awaited settlement this long. They go to the back of the list. */
export const takeOverdue = luaScript<string[]>(`${PRELUDE}
  local ids = redis.call('ZRANGEBYSCORE', '${keys.unsettled}', '-inf', now - ARGV[1], 'LIMIT', 0, ARGV[2])
  for _, id in ipairs(ids) do redis.call('ZADD', '${keys.unsettled}', now, id) end
  return ids
`);

/** (match, seconds). Replaces an archived match's log by a tombstone, which stops a repeated request reviving it. */
export const bury = luaScript<null>(`${PRELUDE}
  local id, seconds = unpack(ARGV)
  if redis.call('HGET', matchKey(id), 'status') ~= 'ended' or redis.call('EXISTS', '${keys.deletionHold}') == 1 then return end
  redis.call('DEL', matchKey(id), matchKey(id) .. ':log')
  redis.call('ZREM', '${keys.unsettled}', id)
  redis.call('HSET', matchKey(id), 'status', 'settled')
  redis.call('EXPIRE', matchKey(id), seconds)
`);

/** (match, seconds). Leaves a tombstone for a match of which nothing is left here, and says whether it did. */
export const markSettled = luaScript<0 | 1>(`${PRELUDE}
  local id, seconds = unpack(ARGV)
  if redis.call('HSETNX', matchKey(id), 'status', 'settled') == 0 then return 0 end
  return redis.call('EXPIRE', matchKey(id), seconds)
`);
