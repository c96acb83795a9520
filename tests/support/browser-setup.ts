import { resolve } from 'node:path';
import { type Chromium, findChromium } from '@ludoteca/local-stores';
import type { TestProject } from 'vitest/node';
import { DataFolder } from '../../apps/cli/src/club/data-folder';
import { build } from './build';
import { startClub } from './club';

declare module 'vitest' {
  interface ProvidedContext {
    chromium: Chromium;
    sharedClub: { url: string; data: string };
  }
}

/** The browser tests' global set-up. LUDOTECA_TEST_CLUB names the data folder of a running club to use instead. */
export async function setup(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  project.provide('chromium', await findChromium());
  if (process.env.LUDOTECA_TEST_CLUB) {
    const data = resolve(process.env.LUDOTECA_TEST_CLUB);
    const url = new DataFolder(data).running()?.url;
    if (!url) throw new Error(`LUDOTECA_TEST_CLUB: no club is running on ${data}.`);
    project.provide('sharedClub', { url, data });
    return undefined;
  }
  build();
  const club = await startClub({ site: true });
  project.provide('sharedClub', { url: club.url, data: club.data });
  return () => club.stop();
}
