import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import client from '../packages/client/package.json';
import engine from '../packages/engine/package.json';
import protocol from '../packages/protocol/package.json';
import './build/endpoints';
import { root, runTool } from './build/tools';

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

/** Declarations keep our imports as written, but Node's resolution wants each as a relative path with its extension. */
function fullPath(specifier: string, file: string): string {
  const workspace = /^@ludoteca\/(\w+)$/.exec(specifier)?.[1];
  const target = workspace ? join(stage, 'types', workspace, 'src') : resolve(dirname(file), specifier);
  const path = existsSync(`${target}.d.ts`) ? `${target}.js` : join(target, 'index.js');
  return `./${relative(dirname(file), path)}`;
}

function declareTypes(): void {
  const outDir = join(stage, 'types');
  const compilerOptions = {
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: join(root, 'packages'),
    outDir,
  };
  // The compiler declares nothing for a package that it only meets through node_modules.
  const files = [...sources, ...['engine', 'protocol'].map((name) => join(root, 'packages', name, 'src/index.ts'))];
  const project = join(stage, 'tsconfig.json');
  writeFileSync(project, JSON.stringify({ extends: join(root, 'tsconfig.json'), compilerOptions, files, include: [] }));
  runTool('tsc', ['--project', project]);
  for (const name of readdirSync(outDir, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.d.ts'),
  )) {
    const file = join(outDir, name);
    const ownImports = /(?<=(?:from |import\()['"])(?:\.|@ludoteca\/)[^'"]*/g;
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace(ownImports, (specifier) => fullPath(specifier, file)),
    );
  }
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
declareTypes();
writeManifest();
copyFileSync(join(root, 'packages/client/LICENSE'), join(stage, 'LICENSE'));
const tarball = execFileSync('npm', ['pack', '--silent', '--pack-destination', destination], {
  cwd: stage,
  encoding: 'utf8',
});
console.log(join(destination, tarball.trim()));
