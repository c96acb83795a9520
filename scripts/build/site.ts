import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildForSite } from './games';
import { root, runTool } from './tools';

/** The site does not use it, and its native code would tie a tarball to the machine that made it. */
const IMAGE_OPTIMISER = ['sharp', '@img'];

function copy(from: string, to: string): void {
  // npm leaves links out of a tarball.
  if (existsSync(join(root, from))) cpSync(join(root, from), join(root, to), { recursive: true, dereference: true });
}

await buildForSite();
runTool('next', ['build'], 'apps/web');
rmSync(join(root, 'dist/web'), { recursive: true, force: true });
copy('apps/web/.next/standalone', 'dist/web');
for (const name of IMAGE_OPTIMISER) rmSync(join(root, 'dist/web/node_modules', name), { recursive: true, force: true });
copy('apps/web/.next/static', 'dist/web/apps/web/.next/static');
copy('apps/web/public', 'dist/web/apps/web/public');
