import { existsSync } from 'node:fs';
import { obtain } from './install';
import { findAll } from './programs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'Chromium', 'Google Chrome'];
const MAC_FOLDERS = ['/Applications/Chromium.app/Contents/MacOS', '/Applications/Google Chrome.app/Contents/MacOS'];

const SHELL = 'chromium-headless-shell';
/** Only Debian's package has it, and only Debian packages the shell as well. */
const DEBIAN_SETTINGS = '/etc/chromium.d';

export interface Chromium {
  whole: string;
  /** The same engine without the browser around it, which opens a page for less CPU. Failing that, `whole`. */
  shell: string;
}

/** The paths of a Chromium for browser tests, installed if need be. */
export async function findChromium(): Promise<Chromium> {
  const whole = await obtain({
    title: 'Chromium',
    find: () => process.env.LUDOTECA_CHROMIUM || NAMES.flatMap((name) => findAll(name, MAC_FOLDERS))[0],
    apt: 'chromium',
    brew: 'google-chrome',
    alternative: 'set LUDOTECA_CHROMIUM to the path of Chromium or Chrome',
  });
  if (process.env.LUDOTECA_CHROMIUM || !existsSync(DEBIAN_SETTINGS)) return { whole, shell: whole };
  const shell = { title: SHELL, find: () => findAll(SHELL)[0], apt: SHELL, brew: SHELL, alternative: 'do without' };
  return { whole, shell: await obtain(shell).catch(() => whole) };
}
