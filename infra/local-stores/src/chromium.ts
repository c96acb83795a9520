import { obtain } from './install';
import { findAll } from './programs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'Chromium', 'Google Chrome'];
const MAC_FOLDERS = ['/Applications/Chromium.app/Contents/MacOS', '/Applications/Google Chrome.app/Contents/MacOS'];

/** The path of a Chromium for browser tests, installed if need be. */
export function findChromium(): Promise<string> {
  return obtain({
    title: 'Chromium',
    find: () => process.env.LUDOTECA_CHROMIUM || NAMES.flatMap((name) => findAll(name, MAC_FOLDERS))[0],
    apt: 'chromium',
    brew: 'google-chrome',
    alternative: 'set LUDOTECA_CHROMIUM to the path of Chromium or Chrome',
  });
}
