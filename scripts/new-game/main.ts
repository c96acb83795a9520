import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureNewId, scaffold } from '../../apps/cli/src/authoring/scaffold';
import { root, runTool } from '../build/tools';

// As `ludoteca game new`, but for a game that comes with Ludoteca.

const CATALOG = 'packages/catalog/src/games.ts';
/** Such a game's id is also a command of `ludoteca`. */
const COMMANDS = 'start serve status admin backup restore replay arena swiss doctor service game help'.split(' ');
const TEST = `import { simpleConformance } from 'ludoteca/kit/conformance';
import { test } from 'vitest';
import game from './rules';

test.each(simpleConformance(game))('$name', ({ run }) => run());
`;

function newGame(id: string | undefined): void {
  if (!id) throw new Error('Usage: npm run new-game <id>');
  ensureNewId(id);
  if (COMMANDS.includes(id) || existsSync(join(root, 'node_modules/@ludoteca', id))) {
    throw new Error(`The name "${id}" is taken by a package or a command. Choose another.`);
  }
  const folder = `packages/games/${id}`;
  const manifest = { name: `@ludoteca/${id}`, version: '1.0.0', private: true, license: 'GPL-3.0-or-later' };
  scaffold(join(root, 'packages/kit/template'), join(root, folder), id, {
    'package.json': { ...manifest, type: 'module' },
  });
  writeFileSync(join(root, folder, 'rules.test.ts'), TEST);

  const catalog = readFileSync(join(root, CATALOG), 'utf8');
  writeFileSync(join(root, CATALOG), catalog.replace(/(\bGAME_IDS\b[^=]*= \[[^\]]*?),?\s*\]/, `$1, '${id}']`));
  runTool('biome', ['format', '--write', CATALOG, folder]);

  // The game is a workspace, which the lock file has to know of.
  const install = ['install', '--prefer-offline', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (spawnSync('npm', install, { cwd: root, stdio: ['ignore', 2, 2] }).status !== 0) {
    throw new Error(`Made ${folder}, but "npm install" failed. Run it again before you commit.`);
  }
  console.log(
    `Made ${folder} and added it to ${CATALOG}. Play it with "npm run dev", then read docs/adding-a-game.md.`,
  );
}

try {
  newGame(process.argv[2]);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
