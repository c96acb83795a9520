import { type MatchLog, usersOf } from '@ludoteca/engine';
import { luaScript } from '../redis';
import { matchKeys } from './keys';
import type { LogServers } from './log-servers';

const put = luaScript<0 | 1>(`
  local id, header, users, createdAt, listed, heardAt = unpack(ARGV, 1, 6)
  local match = '${matchKeys.match('')}' .. id
  if redis.call('EXISTS', match) == 1 then return 0 end
  redis.call('HSET', match, 'header', header, 'users', users, 'status', 'active', 'fence', 0, 'heardAt', heardAt)
  for index = 7, #ARGV do redis.call('XADD', match .. ':log', '0-' .. (index - 6), 'entry', ARGV[index]) end
  for user in string.gmatch(users, '%S+') do redis.call('ZADD', 'user:' .. user .. ':matches', createdAt, id) end
  redis.call('ZADD', '${matchKeys.active}', createdAt, id)
  if listed == '1' then redis.call('ZADD', '${matchKeys.listed}', createdAt, id) end
  redis.call('ZADD', '${matchKeys.orphaned}', heardAt, id)
  return 1
`);

/**
 * Stores a new match, or one from a backup, for a node to take up. Its clocks go on from `heardAt`, the last wall time
 * at which it was being served. False when the match is there already.
 */
export async function putLog(servers: LogServers, { header, entries }: MatchLog, heardAt: number): Promise<boolean> {
  const listed = Number(header.visibility === 'public');
  const facts = [header.id, JSON.stringify(header), usersOf(header).join(' '), header.createdAt, listed, heardAt];
  const server = await servers.placeFor(header.id);
  return (await put(server, ...facts, ...entries.map((entry) => JSON.stringify(entry)))) === 1;
}
