import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const forbidden = [
  ['services/stats/src', "import '@ludoteca/accounts';"],
  ['services/stats/src', "import '../../accounts/src/app';"],
  ['services/stats/src', "import '@ludoteca/chess/rules';"],
  ['services/stats/src', "import '../../../packages/games/chess/rules';"],
  ['services/stats/src', "import '@ludoteca/ui/game';"],
  ['apps/web/src', "import '@ludoteca/catalog';"],
  ['apps/cli/src', "import '@ludoteca/ui';"],
  ['apps/web/src', "import '@ludoteca/chess/ui';"],
  ['apps/web/src', "import '@ludoteca/db';"],
  ['packages/catalog/src', "import '../../../services/stats/src/app';"],
  ['packages/engine/src', "import '@ludoteca/protocol';"],
  ['packages/protocol/src', "import '@ludoteca/client';"],
  ['packages/client/src', "import '@ludoteca/catalog';"],
  ['packages/games/chess/server', "import '../ui/board';"],
  ['packages/games/chess/bots', "import 'react';"],
  ['packages/games/chess/rules', "import 'node:fs';"],
  ['packages/games/chess/rules', "import 'fs';"],
  ['packages/games/chess/rules', "import 'react';"],
  ['packages/games/chess/rules', "import '@ludoteca/client';"],
  ['packages/games/chess/rules', 'export const now = Date.now();'],
  ['packages/games/chess/rules', 'export const title = document.title;'],
  ['packages/games/chess/rules', 'export const chance = Math.random();'],
];

const allowed = [
  ['services/stats/src', "import '@ludoteca/catalog';"],
  ['apps/web/src', "import '@ludoteca/catalog/format';"],
  ['services/stats/src', "import './boards/routes';"],
  ['apps/web/src', "import '@ludoteca/ui/game';"],
  ['packages/client/src', "import '@ludoteca/protocol';"],
  ['packages/games/chess/ui', "import '../rules';"],
  ['packages/games/chess/ui', 'export const chance = Math.random();'],
  ['packages/games/chess/rules', "import '@ludoteca/engine';"],
  ['packages/games/chess/rules', 'export const whole = Math.floor(1.5);'],
];

const folder = mkdtempSync(join(tmpdir(), 'ludoteca-lint-'));
afterAll(() => rmSync(folder, { recursive: true }));
for (const path of ['biome.json', '.gitignore', 'scripts/lint']) cpSync(path, join(folder, path), { recursive: true });

function linterAccepts(place, code) {
  const path = join(folder, place, 'example.ts');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${code}\n`);
  return spawnSync(resolve('node_modules/.bin/biome'), ['lint', path], { cwd: folder }).status === 0;
}

test.each(forbidden)('%s may not hold %s', (place, code) => expect(linterAccepts(place, code)).toBe(false));
test.each(allowed)('%s may hold %s', (place, code) => expect(linterAccepts(place, code)).toBe(true));

const owners = ['accounts', 'matchmaking', 'simulation', 'stats'];

/** Matches a use of the owner's models through the client, or of its schema in SQL. */
function tablesOf(owner) {
  const models = readFileSync(`prisma/schema/${owner}.prisma`, 'utf8').matchAll(/^model (\w)(\w*)/gm);
  const names = [...models].map(([, first, rest]) => first.toLowerCase() + rest).join('|');
  return new RegExp(`\\b(db|tx)\\.(${names})\\b|\\b(FROM|JOIN|INTO|UPDATE) "?${owner}"?\\.`);
}

test.each(owners)('only %s uses its tables', (owner) => {
  const tables = tablesOf(owner);
  const users = ['gateway', ...owners].filter((service) =>
    readdirSync(`services/${service}/src`, { recursive: true })
      .filter((path) => /(?<!\.test)\.ts$/.test(path))
      .some((path) => tables.test(readFileSync(`services/${service}/src/${path}`, 'utf8'))),
  );
  expect(users).toEqual([owner]);
});
