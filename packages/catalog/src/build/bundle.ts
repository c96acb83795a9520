import { basename, relative } from 'node:path';
import type { BuildFailure, BuildOptions } from 'esbuild';
import { SCREEN_FILE, SERVER_FILE } from '../format';
import { inInstallation, runsFromSource } from '../installation';
import { MODULE_URL } from '../open';
import type { GameSource } from '../source';
import { assets, suppliedByServer, suppliedBySite } from './plugins';

/** Always this club's own copy, so that a game's folder needs nothing installed. */
const KIT = {
  'ludoteca/kit': inInstallation(runsFromSource ? 'packages/kit/src/index.ts' : 'dist/kit/index.js'),
  'ludoteca/kit/screen': inInstallation(runsFromSource ? 'packages/kit/src/screen/index.ts' : 'dist/kit/screen.js'),
};

const FOR_NODE: BuildOptions = {
  platform: 'node',
  format: 'cjs',
  target: 'node20.19',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': MODULE_URL },
  plugins: [suppliedByServer],
};

const FOR_BROWSERS: BuildOptions = {
  platform: 'browser',
  format: 'esm',
  // The oldest that the site itself supports.
  target: ['chrome111', 'firefox111', 'safari16.4'],
  splitting: true,
  minify: true,
  plugins: [suppliedBySite, assets],
};

type Files = Map<string, Uint8Array>;

/** The rules alone, in a form that comments, layout and the folder's place do not change. */
export async function bundleRules(source: GameSource): Promise<Uint8Array> {
  const entry = `export { default as game } from ${importOf(source, source.rules)};`;
  const files = await bundle(source, 'rules.cjs', entry, { ...FOR_NODE, minify: true, legalComments: 'none' });
  return Buffer.concat([...files.values()]);
}

export function bundleServer(source: GameSource): Promise<Files> {
  const entry = [
    `import game from ${importOf(source, source.rules)};`,
    source.server
      ? `import server from ${importOf(source, source.server)};`
      : "import { serverOf } from 'ludoteca/kit'; const server = serverOf(game);",
    'export { game, server };',
  ];
  return bundle(source, SERVER_FILE, entry.join('\n'), FOR_NODE);
}

export function bundleScreen(source: GameSource, screen: string): Promise<Files> {
  const entry = [
    `import game from ${importOf(source, source.rules)};`,
    `import main, * as screen from ${importOf(source, screen)};`,
    "import { uiOf } from 'ludoteca/kit/screen';",
    source.styles ? `import ${importOf(source, source.styles)};` : '',
    // Naming the default export makes the build fail if there is none.
    'const ui = uiOf({ ...screen, default: main }, game.id);',
    'export { game, ui };',
  ];
  return bundle(source, SCREEN_FILE, entry.join('\n'), FOR_BROWSERS);
}

function importOf({ folder }: GameSource, file: string): string {
  return JSON.stringify(`./${relative(folder, file)}`);
}

async function bundle({ folder }: GameSource, name: string, entry: string, options: BuildOptions): Promise<Files> {
  // Only now, or every run of the command would load it.
  const { build, formatMessages } = await import('esbuild');
  const [stem = name, ending] = name.split('.');
  const { outputFiles } = await build({
    absWorkingDir: folder,
    stdin: { contents: entry, resolveDir: folder, sourcefile: 'the game' },
    outdir: 'built',
    entryNames: stem,
    outExtension: { '.js': `.${ending}` },
    alias: KIT,
    bundle: true,
    // A game builds the same way whatever folder it lies in.
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', target: 'ES2023', alwaysStrict: true } },
    logLevel: 'silent',
    ...options,
    write: false,
  }).catch(async (failure: BuildFailure) => {
    if (!failure.errors) throw failure;
    throw new Error((await formatMessages(failure.errors.slice(0, 5), { kind: 'error' })).join('').trim());
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}
