import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { GAME_IDS } from '@ludoteca/catalog';
import { builtFolderOf, sourceFolderOf, watchGame } from '@ludoteca/catalog/build';
import { SERVER_FILE } from '@ludoteca/catalog/format';
import { context, type OutputFile } from 'esbuild';
import { buildForSite, writeForServices, writeForSite } from './build/games';
import { serverBundles } from './build/servers';
import { root, runTool } from './build/tools';

// Runs a club whose services restart when their code changes, with the site on Next's development server.
// It writes over dist/. The next build puts back what belongs to the source as it then stands.

const cli = join(root, 'dist/cli.js');
const args = process.argv.slice(2);
const { data } = parseArgs({ args, strict: false, options: { data: { type: 'string' } } }).values;
const hashes = new Map<string, string>();

/** Returns the names of the services whose bundle had been written before and has now changed. */
function writeChanged(files: OutputFile[]): string[] {
  const changed = files.filter((file) => hashes.get(file.path) !== file.hash);
  const rebuilt = changed.filter((file) => hashes.has(file.path));
  for (const file of changed) {
    writeFileSync(file.path, file.contents);
    hashes.set(file.path, file.hash);
  }
  return rebuilt.map((file) =>
    basename(file.path, '.js')
      .replace('roster-worker', 'accounts')
      .replace('bot-worker', 'simulation')
      .replace('swiss-worker', 'matchmaking')
      .replace('puzzle-worker', 'stats'),
  );
}

/** Stopping is enough: the club's supervisor starts them again. */
function restart(names: string[]): void {
  const status = execFileSync(process.execPath, [cli, 'status', '--json', ...(data ? ['--data', String(data)] : [])]);
  const { processes } = JSON.parse(String(status)) as { processes: { name: string; pid: number }[] };
  for (const { name, pid } of processes) if (names.includes(name) || name === 'services') process.kill(pid, 'SIGTERM');
}

const watcher = await context({
  ...serverBundles,
  write: false,
  plugins: [
    {
      name: 'restart',
      setup: (build) =>
        build.onEnd(({ outputFiles = [] }) => {
          const names = writeChanged(outputFiles);
          if (names.length === 0) return;
          restart(names);
          runTool('tsx', ['scripts/build/endpoints.ts']);
        }),
    },
  ],
});
await watcher.watch({ delay: 300 });

await buildForSite();
for (const id of GAME_IDS) {
  watchGame(sourceFolderOf(id), (built) => {
    if (built instanceof Error) return console.error(built.message);
    writeForSite(built);
    const code = built.files.get(SERVER_FILE);
    if (code && readFileSync(join(builtFolderOf(id), SERVER_FILE)).equals(code)) return;
    writeForServices(built);
    restart(['accounts', 'matchmaking', 'simulation', 'stats']);
  });
}

const club = spawn(process.execPath, [cli, 'start', ...args], {
  stdio: 'inherit',
  env: { ...process.env, LUDOTECA_DEVELOPMENT: 'true' },
});
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => club.kill(signal));
club.on('exit', (code) => process.exit(code ?? 1));
