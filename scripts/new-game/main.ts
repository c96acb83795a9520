import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { root, runTool } from '../build/tools';

const TEMPLATE = join(root, 'scripts/new-game/template');
const CATALOG = 'packages/catalog/src/games.ts';
const ID = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const LONGEST_ID = 24;
/** A game's id is also a command of `ludoteca`. */
const COMMANDS = ['start', 'serve', 'status', 'admin', 'backup', 'restore', 'replay', 'arena', 'help'];

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const [id = ''] = process.argv.slice(2);
const folder = `packages/games/${id}`;
if (!ID.test(id) || id.length > LONGEST_ID) {
  fail(
    `Usage: npm run new-game <id>\nAn id is up to ${LONGEST_ID} small letters, digits and dashes, such as "four-in-a-row".`,
  );
}
if (COMMANDS.includes(id) || [folder, `node_modules/@ludoteca/${id}`].some((path) => existsSync(join(root, path)))) {
  fail(`The name "${id}" is taken by a game, a package or a command. Choose another.`);
}

const title = id.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
for (const entry of readdirSync(TEMPLATE, { recursive: true, withFileTypes: true }).filter((found) => found.isFile())) {
  const source = join(entry.parentPath, entry.name);
  const target = join(root, folder, relative(TEMPLATE, source));
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, readFileSync(source, 'utf8').replaceAll('my-game', id).replaceAll('My game', title));
}

const catalog = readFileSync(join(root, CATALOG), 'utf8');
writeFileSync(join(root, CATALOG), catalog.replace(/(\bGAME_IDS\b[^=]*= \[[^\]]*?),?\s*\]/, `$1, '${id}']`));
runTool('biome', ['format', '--write', CATALOG, folder]);

// The game is a workspace, which the lock file has to know of.
const install = ['install', '--prefer-offline', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
if (spawnSync('npm', install, { cwd: root, stdio: ['ignore', 2, 2] }).status !== 0) {
  fail(`Made ${folder}, but "npm install" failed. Run it again before you commit.`);
}
console.log(`Made ${folder} and added it to ${CATALOG}. Play it with "npm run dev", then read docs/adding-a-game.md.`);
