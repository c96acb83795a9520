import { matchKeys as keys } from './keys';
import { LEASE_MS, storeScript } from './lua';

/** How many matches that have fallen due one heartbeat hands to the nodes. */
const WAKE_BATCH = 500;

const RELEASING = `
  local function matchesOf(node) return 'node:' .. node .. ':matches' end

  local function release(node, id, list, score)
    redis.call('SREM', matchesOf(node), id)
    redis.call('HDEL', matchKey(id), 'node')
    redis.call('ZADD', list, score, id)
  end

  -- A clock that was never set going again stays where the earlier outage stopped it.
  local function stopClock(id, time, heardAt)
    local origin = redis.call('HGET', matchKey(id), 'origin')
    if not origin then return end
    redis.call('HSET', matchKey(id), 'reached', time - origin, 'heardAt', heardAt)
    redis.call('HDEL', matchKey(id), 'origin')
  end

  local function retire(node, time, heardAt)
    -- Club time runs on for a lease's length after the last gateway has gone.
    local unreachableMs = isReachable() and 0 or math.max(0, math.min(heardAt - gatewayHeardAt(), ${LEASE_MS}))
    for _, id in ipairs(redis.call('SMEMBERS', matchesOf(node))) do
      stopClock(id, time - unreachableMs, heardAt - unreachableMs)
      release(node, id, '${keys.orphaned}', now)
    end
    redis.call('ZREM', '${keys.nodeHeartbeats}', node)
    redis.call('HDEL', '${keys.nodeUrls}', node)
    redis.call('HDEL', '${keys.nodeLoads}', node)
    redis.call('HDEL', '${keys.clock}', node)
  end

  local function retireAtLastHeartbeat(node)
    local heardAt = redis.call('ZSCORE', '${keys.nodeHeartbeats}', node)
    if heardAt then retire(node, redis.call('HGET', '${keys.clock}', node) or 0, heardAt) end
  end
`;

/** (node, url, isFirst, earlierNode, load). Gives how many matches are waiting for a node, or -1 when this one has lost its own. */
export const heartbeat = storeScript<number>(`${RELEASING}
  local node, url, isFirst, earlierNode, load = unpack(ARGV)
  retireAtLastHeartbeat(earlierNode)
  for _, other in ipairs(redis.call('ZRANGE', '${keys.nodeHeartbeats}', 0, -1)) do
    if not isAlive(other) then retireAtLastHeartbeat(other) end
  end
  if not isReachable() and redis.call('EXISTS', matchesOf(node)) == 1 then retireAtLastHeartbeat(node) end
  if isFirst == '1' then redis.call('HSET', '${keys.nodeUrls}', node, url) elseif not isAlive(node) then return -1 end

  local time = clubTime()
  redis.call('ZADD', '${keys.nodeHeartbeats}', now, node)
  redis.call('HSET', '${keys.clock}', 'time', time, 'tickedAt', now, node, time)
  if load ~= '' then redis.call('HSET', '${keys.nodeLoads}', node, load) end
  if not isReachable() then return 0 end
  for _, id in ipairs(redis.call('ZRANGEBYSCORE', '${keys.due}', '-inf', time, 'LIMIT', 0, ${WAKE_BATCH})) do
    redis.call('ZREM', '${keys.due}', id)
    redis.call('ZADD', '${keys.orphaned}', now, id)
  end
  return redis.call('ZCARD', '${keys.orphaned}')
`);

/** (node) */
export const handOver = storeScript<null>(`${RELEASING}
  if isAlive(ARGV[1]) then retire(ARGV[1], clubTime(), now) end
`);

type Text = string | null;
type ClaimReply =
  | ['busy' | 'full' | 'ended' | 'absent']
  | ['claimed', fence: number, heardAt: string, reached: Text, running: number | null, snapshot: Text];

/** (node, match, hasRoom) */
export const claim = storeScript<ClaimReply>(`${RELEASING}
  local node, id, hasRoom = unpack(ARGV)
  local function unlist()
    for _, list in ipairs({ '${keys.orphaned}', '${keys.parked}', '${keys.due}' }) do redis.call('ZREM', list, id) end
  end
  local status, holder = unpack(redis.call('HMGET', matchKey(id), 'status', 'node'))
  if status ~= 'active' then
    unlist()
    return { status == 'ended' and 'ended' or 'absent' }
  end
  if not isAlive(node) or not isReachable() then return { 'busy' } end
  if holder and holder ~= node then
    if isAlive(holder) then return { 'busy' } end
    retireAtLastHeartbeat(holder)
  end
  if hasRoom == '0' then
    -- Nobody can play it until some node has room, so its clock waits too.
    if holder or not redis.call('ZSCORE', '${keys.orphaned}', id) then
      unlist()
      release(node, id, '${keys.orphaned}', now)
    end
    stopClock(id, clubTime(), now)
    return { 'full' }
  end
  unlist()
  redis.call('SADD', matchesOf(node), id)
  redis.call('HSET', matchKey(id), 'node', node)
  local fence = redis.call('HINCRBY', matchKey(id), 'fence', 1)
  local heardAt, reached, origin, snapshot = unpack(redis.call('HMGET', matchKey(id), 'heardAt', 'reached', 'origin', 'snapshot'))
  return { 'claimed', fence, heardAt, reached, origin and clubTime() - origin, snapshot }
`);

/** (node, match, how) */
export const release = storeScript<null>(`${RELEASING}
  local node, id, how = unpack(ARGV)
  local holder, dueAt = unpack(redis.call('HMGET', matchKey(id), 'node', 'dueAt'))
  if holder ~= node then return end
  if how == 'until-due' and dueAt then return release(node, id, '${keys.due}', dueAt) end
  stopClock(id, clubTime(), now)
  release(node, id, how == 'to-another' and '${keys.orphaned}' or '${keys.parked}', clubTime())
`);

/** (node, match, url). The match is listed as having no node as well, so that its new holder is sure to come across it. */
export const give = storeScript<null>(`${RELEASING}
  local node, id, url = unpack(ARGV)
  if redis.call('HGET', matchKey(id), 'node') ~= node then return end
  stopClock(id, clubTime(), now)
  release(node, id, '${keys.orphaned}', now)
  for _, other in ipairs(liveNodes()) do
    if redis.call('HGET', '${keys.nodeUrls}', other) == url then
      redis.call('SADD', matchesOf(other), id)
      redis.call('HSET', matchKey(id), 'node', other)
      return
    end
  end
`);

/** (idleMs, limit) */
export const parkedFor = storeScript<string[]>(`
  return redis.call('ZRANGEBYSCORE', '${keys.parked}', '-inf', clubTime() - ARGV[1], 'LIMIT', 0, ARGV[2])
`);

/** (node, then for each write: match, fence, seq, entry, snapshot, status). Empty fields are left out. Gives the indexes of those refused. */
export const append = storeScript<number[]>(`${RELEASING}
  local function finish(node, id)
    local match = matchKey(id)
    redis.call('HSET', match, 'status', 'ended')
    redis.call('ZREM', '${keys.active}', id)
    redis.call('ZREM', '${keys.listed}', id)
    for user in string.gmatch(redis.call('HGET', match, 'users'), '%S+') do
      redis.call('ZREM', 'user:' .. user .. ':matches', id)
    end
    release(node, id, '${keys.unsettled}', clubTime())
  end

  local function record(match, status)
    redis.call('HDEL', match, 'origin', 'dueAt', 'awaited')
    redis.call('HSET', match, 'paused', status.paused and 1 or 0, 'held', table.concat(status.held, ' '))
    if status.awaited and #status.awaited > 0 then redis.call('HSET', match, 'awaited', cjson.encode(status.awaited)) end
    if not status.time then return end
    local origin = clubTime() - status.time
    redis.call('HSET', match, 'origin', origin)
    if status.dueAt then redis.call('HSET', match, 'dueAt', origin + status.dueAt) end
  end

  local node, refused = ARGV[1], {}
  local alive = isAlive(node)
  for first = 2, #ARGV, 6 do
    local id, fence, seq, entry, snapshot, status = unpack(ARGV, first, first + 5)
    local match = matchKey(id)
    local held = redis.call('HMGET', match, 'node', 'fence')
    local log = match .. ':log'
    local isNext = alive and held[1] == node and held[2] == fence and redis.call('XLEN', log) + 1 == tonumber(seq)
    if isNext then
      if entry ~= '' then redis.call('XADD', log, '0-' .. seq, 'entry', entry) end
      if snapshot ~= '' then redis.call('HSET', match, 'snapshot', snapshot) end
      if status == '"ended"' then finish(node, id) elseif status ~= '' then record(match, cjson.decode(status)) end
    else
      refused[#refused + 1] = (first - 2) / 6
    end
  end
  return refused
`);
