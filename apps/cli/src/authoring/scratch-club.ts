import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BuiltGame, buildGame, watchGame } from '@ludoteca/catalog/build';
import { LOOPBACK } from '../club/addresses';
import { Club } from '../club/club';
import { untilAskedToStop } from '../club/stop-signal';
import { withStores } from '../club/stores';
import { installGame } from '../games/install';

/** What a terminal may hold for a real club: its stores, its mail server, its address. */
const CLUB_SETTING = /^(DATABASE_URL|REDIS_URL|LUDOTECA_(?!(LOG_LEVEL|CACHE)$))/;

/** Runs a club that has this game and keeps nothing, until it is asked to stop. */
export async function runScratchClub(folder: string, port: number): Promise<void> {
  const first = await buildGame(folder);
  const { id } = first.manifest;
  for (const name of Object.keys(process.env)) if (CLUB_SETTING.test(name)) delete process.env[name];
  process.env.LUDOTECA_INSPECTED_GAME = id;
  const stopAsked = untilAskedToStop();
  const data = await mkdtemp(join(tmpdir(), 'ludoteca-scratch-'));
  const options = { port, host: LOOPBACK, data, simulations: 1, site: true, singleProcess: true };
  const club = await Club.open(options);
  const install = (built: BuiltGame) => withStores(data, (stores) => installGame(stores, built));

  let shownHash: string | undefined = first.manifest.hash;
  async function reload(built: BuiltGame | Error): Promise<void> {
    try {
      if (built instanceof Error) throw built;
      if (built.manifest.id !== id) throw new Error('Its id has changed. Start "game dev" again.');
      if (built.manifest.hash === shownHash) return;
      await install(built);
      shownHash = built.manifest.hash;
      console.log(`Reloaded ${id}`);
    } catch (error) {
      shownHash = undefined;
      console.error(`${id} was not reloaded. ${(error as Error).message}`);
    }
  }

  let stopWatching: (() => void) | undefined;
  try {
    const ready = await Promise.race([club.start(), stopAsked]);
    if (!ready) return;
    await install(first);
    stopWatching = watchGame(folder, reload);
    console.log(`Inspect ${id} at ${club.url}/inspector, or play it at ${club.url}/games/${id}`);
    console.log(`To become the admin, open ${club.url}/set-up#${ready.setUpToken}`);
    console.log(`Ready on ${club.url}`);
    await stopAsked;
  } finally {
    stopWatching?.();
    await club.stop();
    await rm(data, { recursive: true, force: true });
  }
}
