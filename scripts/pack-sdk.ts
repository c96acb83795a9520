import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import client from '../packages/client/package.json';
import engine from '../packages/engine/package.json';
import protocol from '../packages/protocol/package.json';
import './build/endpoints';
import { declareTypes } from './build/declarations';
import { root } from './build/tools';

// Packs @ludoteca/client as a tarball that stands alone: JavaScript and types, with engine and protocol inside.

const stage = join(root, 'node_modules/.cache/ludoteca/sdk');
const destination = resolve(process.argv[2] ?? '.');
const entries = Object.entries(client.exports).map(([name, file]) => ({
  name,
  path: file.replace(/^\.\/src\/|\.ts$/g, ''),
}));
const sources = entries.map(({ path }) => join(root, 'packages/client/src', `${path}.ts`));
const dependencies = Object.fromEntries(
  [client, protocol, engine]
    .flatMap((each) => Object.entries(each.dependencies))
    .filter(([name]) => !name.startsWith('@ludoteca/')),
);

async function bundle(platform: 'browser' | 'node'): Promise<void> {
  const external = Object.keys(dependencies);
  await build({
    entryPoints: sources,
    outdir: join(stage, platform),
    platform,
    external,
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
  });
}

function writeManifest(): void {
  const exports = entries.map(({ name, path }) => [
    name,
    { types: `./types/client/src/${path}.d.ts`, browser: `./browser/${path}.js`, default: `./node/${path}.js` },
  ]);
  const { name, version, description, license, type, sideEffects } = client;
  const manifest = { name, version, description, license, type, sideEffects, dependencies };
  const contents = { files: ['browser', 'node', 'types'], exports: Object.fromEntries(exports) };
  writeFileSync(join(stage, 'package.json'), JSON.stringify({ ...manifest, ...contents }, null, 2));
}

rmSync(stage, { recursive: true, force: true });
mkdirSync(stage, { recursive: true });
await Promise.all([bundle('browser'), bundle('node')]);
declareTypes(
  [...entries.map(({ path }) => `client/src/${path}.ts`), 'engine/src/index.ts', 'protocol/src/index.ts'],
  join(stage, 'types'),
);
writeManifest();
copyFileSync(join(root, 'packages/client/LICENSE'), join(stage, 'LICENSE'));
const tarball = execFileSync('npm', ['pack', '--silent', '--pack-destination', destination], {
  cwd: stage,
  encoding: 'utf8',
});
console.log(join(destination, tarball.trim()));
