import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { declareTypes } from './declarations';
import { root } from './tools';

const source = join(root, 'packages/kit');
const target = join(root, 'dist/kit');

const TYPED = [
  'kit/src/index.ts',
  'kit/src/conformance.ts',
  'kit/src/screen/index.ts',
  'engine/src/index.ts',
  'engine/src/conformance/index.ts',
  'protocol/src/index.ts',
];

/** Makes `dist/kit`, all of which is under the MIT licence. */
export async function buildKit(): Promise<void> {
  rmSync(target, { recursive: true, force: true });
  const options = { absWorkingDir: source, bundle: true, format: 'esm', target: 'es2023' } as const;
  await Promise.all([
    // What is built into a game. The club supplies the packages that it imports.
    build({
      ...options,
      entryPoints: { index: 'src/index.ts', screen: 'src/screen/index.ts' },
      outdir: target,
      packages: 'external',
    }),
    // What an author's own tests import, with the engine inside.
    build({
      ...options,
      entryPoints: ['src/index.ts', 'src/conformance.ts'],
      outdir: join(target, 'node'),
      splitting: true,
      external: ['zod'],
    }),
  ]);
  declareTypes(TYPED, join(target, 'types'));
  for (const name of ['LICENSE', 'template']) cpSync(join(source, name), join(target, name), { recursive: true });
}
