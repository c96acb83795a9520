import { fileURLToPath } from 'node:url';

const here = import.meta.url;

/** True under the tests and scripts, where nothing is bundled. */
export const runsFromSource = here.endsWith('.ts');

const root = runsFromSource ? new URL('../../../', here) : here.slice(0, here.lastIndexOf('/dist/') + 1);

/** A path in the repository, or in the installed package. */
export function inInstallation(path: string): string {
  return fileURLToPath(new URL(path, root));
}
