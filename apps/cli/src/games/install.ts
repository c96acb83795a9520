import { isShipped } from '@ludoteca/catalog';
import { type BuiltGame, SCREEN_FILE } from '@ludoteca/catalog/format';
import { listBuilds, mirrorGames, purgeCode, setRemoved, storeBuild, withGamesLocked } from '@ludoteca/catalog/store';
import { connectRedis } from '@ludoteca/service-kit';
import type { StoreUrls } from '../club/data-folder';

/** Every version is kept in Postgres and Redis for good. */
const MAX_GAME_MIB = 16;
/** How many seconds the running processes get to load a change. */
const PATIENCE_SECONDS = 20;

/** Stores a game, and resolves once the processes that are running have it. */
export async function installGame(stores: StoreUrls, built: BuiltGame): ReturnType<typeof storeBuild> {
  const { id } = built.manifest;
  if (!built.files.has(SCREEN_FILE)) throw new Error(`${id} has no screen.tsx, so nobody could play it.`);
  const mebibytes = [...built.files.values()].reduce((sum, { length }) => sum + length, 0) / 2 ** 20;
  if (mebibytes > MAX_GAME_MIB) {
    throw new Error(`${id} takes ${mebibytes.toFixed(1)} MiB when built, and the limit is ${MAX_GAME_MIB}.`);
  }
  return change(stores, async (db) => {
    // A club that had the game before Ludoteca came with one of that id can still update it.
    if (isShipped(id) && !(await listBuilds(db)).some(({ manifest }) => manifest.id === id)) {
      throw new Error(`Ludoteca comes with a game called ${id}. Give this one another id.`);
    }
    return storeBuild(db, built);
  });
}

export async function removeGame(stores: StoreUrls, id: string, { purge = false } = {}): Promise<void> {
  await change(stores, async (db) => {
    if (!(await setRemoved(db, id, true))) {
      throw new Error(
        isShipped(id)
          ? `${id} comes with Ludoteca. Switch it off in the console instead.`
          : `No game "${id}" is installed. "ludoteca game list" shows those that are.`,
      );
    }
    if (purge) await purgeCode(db, id);
  });
}

/** Redis is reached first, so that a change is not stored where the club could not be told of it. */
async function change<T>(
  { databaseUrl, redisUrl }: StoreUrls,
  work: Parameters<typeof withGamesLocked<T>>[1],
): Promise<T> {
  const redis = await connectRedis(redisUrl);
  try {
    const result = await withGamesLocked(databaseUrl, work);
    let { listeners, answerTo } = await mirrorGames(databaseUrl, redis);
    for (let seconds = 0; listeners > 0 && seconds < PATIENCE_SECONDS; ) {
      if (await redis.blpop(answerTo, 1)) listeners--;
      else seconds++;
    }
    if (listeners > 0) console.error(`${listeners} of the club's processes have not answered yet. They will catch up.`);
    return result;
  } finally {
    redis.disconnect();
  }
}
