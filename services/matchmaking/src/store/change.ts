import { channelOn, luaScript, unavailable } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import { keys } from './keys';

export type Command = readonly (string | number)[];

/** A read, and the reply that it must still give. */
export interface Guard {
  read: Command;
  is: string | null;
}

/** Writes that happen together, or not at all. Announcements are among them, so listeners get them in order. */
export interface Change {
  guards?: readonly Guard[];
  /** Users who must have no claim that binds them, or whose match is pending. `commitIfFree` drops spent ones. */
  free?: readonly string[];
  writes: readonly Command[];
}

export type Verdict = { type: 'done' } | { type: 'stale' } | { type: 'busy'; userId: string };

/** Each stale attempt means that someone else's succeeded, so only a crowd at one table comes near this. */
const MAX_ATTEMPTS = 200;

const run = luaScript<string>(`
  local change = cjson.decode(ARGV[1])
  for _, guard in ipairs(change.guards) do
    local found = redis.call(unpack(guard.read))
    if (found and tostring(found) or cjson.null) ~= guard.is then return '{"type":"stale"}' end
  end
  for _, user in ipairs(change.free) do
    local text = redis.call('HGET', '${keys.claims}', user)
    if text then
      local claim = cjson.decode(text)
      if claim.binding or redis.call('HEXISTS', '${keys.pending}', claim.matchId) == 1 then
        return cjson.encode({ type = 'busy', userId = user })
      end
    end
  end
  for _, write in ipairs(change.writes) do redis.call(unpack(write)) end
  return '{"type":"done"}'
`);

export async function commit(redis: Redis, { guards = [], free = [], writes }: Change): Promise<Verdict> {
  // Lua would write a large number with an exponent.
  const change = {
    guards: guards.map(({ read, is }) => ({ read: read.map(String), is })),
    free,
    writes: writes.map((write) =>
      (write[0] === 'PUBLISH' ? ['PUBLISH', channelOn(redis, String(write[1])), write[2]] : write).map(String),
    ),
  };
  return JSON.parse(await run(redis, JSON.stringify(change)));
}

export function fieldIs(key: string, field: string, is: string | null): Guard {
  return { read: ['HGET', key, field], is };
}

export const STALE = Symbol('stale');

/** Repeats a read, decide and commit until nobody has got in between. */
export async function untilFresh<Result>(attempt: () => Promise<Result | typeof STALE>): Promise<Result> {
  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    const result = await attempt();
    if (result !== STALE) return result;
  }
  throw unavailable('Too many people are changing this at once. Try again.');
}
