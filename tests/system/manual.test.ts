import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { publicRoutes } from '@ludoteca/protocol';
import { expect, test } from 'vitest';
import { createProgram } from '../../apps/cli/src/program';
import { scripts } from '../../package.json';
import { config as accounts } from '../../services/accounts/src/config';
import { gatewayConfig } from '../../services/gateway/src/config';
import { config as matchmaking } from '../../services/matchmaking/src/config';
import { config as simulation } from '../../services/simulation/src/config';
import { config as stats } from '../../services/stats/src/config';
import { ROOT } from '../support/cli';

/** One of our commands sets these for another. */
const PRIVATE_SETTINGS = ['LUDOTECA_DEVELOPMENT', 'LUDOTECA_INSPECTED_GAME'];
/** The manual gives their defaults in words. */
const VARYING_DEFAULTS = ['LUDOTECA_PORT', 'LUDOTECA_METRICS_PORT', 'LUDOTECA_BOT_THREADS'];
const SETTING = /LUDOTECA_[A-Z_0-9]+\b/g;

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...filesIn('docs').filter((path) => path.endsWith('.md')),
];
const found = (pattern) =>
  pages.flatMap((page) => [...read(page).matchAll(pattern)].map(([, text]) => ({ page, text })));
const settingsIn = (paths) => new Set(paths.flatMap((path) => read(path).match(SETTING) ?? []));

function filesIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !/^(\.|node_modules$|dist$|generated$)/.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
}

function anchorsOf(page) {
  const headings = read(page)
    .replace(/^```.*?^```/gms, '')
    .match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leavesOf(command, words = []) {
  if (command.commands.length > 0)
    return command.commands.flatMap((child) => leavesOf(child, [...words, child.name()]));
  return [{ name: words.join(' '), flags: command.options.map(({ long }) => long) }];
}

test('every link and anchor leads somewhere, and the README leads to every page', () => {
  const links = found(/\]\((?!https?:)([^)]+)\)/g).map(({ page, text }) => {
    const [path, anchor] = text.split('#');
    return { page, to: path ? join(dirname(page), path) : page, anchor };
  });
  const isDead = ({ to, anchor }) => !existsSync(join(ROOT, to)) || (anchor && !anchorsOf(to).includes(anchor));
  expect(links.filter(isDead)).toEqual([]);
  const listed = links.filter(({ page }) => page === 'README.md').map(({ to }) => to);
  expect(pages.filter((page) => !listed.includes(page))).toEqual(['README.md']);
});

test('every setting is documented, and every documented one is read', () => {
  const documented = settingsIn(['docs/configuration.md', 'CONTRIBUTING.md']);
  const shipped = settingsIn(
    ['apps', 'services', 'packages', 'infra'].flatMap(filesIn).filter((path) => !path.includes('test')),
  );
  expect([...shipped].filter((name) => !documented.has(name)).sort()).toEqual(PRIVATE_SETTINGS);
  const real = new Set([...shipped, ...settingsIn(['examples', 'tests/support', 'infra'].flatMap(filesIn))]);
  expect(found(/(LUDOTECA_[A-Z_0-9]+)(?![\w<])/g).filter(({ text }) => !real.has(text))).toEqual([]);
});

test('the defaults that it gives are the services’ own', () => {
  const documented = {};
  for (const [, names, values] of read('docs/configuration.md').matchAll(
    /^\| (`LUDOTECA_[^|]+) \| ([^|]+) \|.*\|$/gm,
  )) {
    const defaults = values.replaceAll('`', '').split(', ');
    for (const [index, name] of names.match(SETTING).entries()) documented[name] ??= defaults[index];
  }
  const real = [accounts, gatewayConfig, matchmaking, simulation, stats]
    .flatMap(({ shape }) => Object.entries(shape))
    .map(([name, schema]) => [name, schema.safeParse(undefined).data?.toString()])
    .filter(([name, value]) => value !== undefined && ![...PRIVATE_SETTINGS, ...VARYING_DEFAULTS].includes(name));
  expect(documented).toMatchObject(Object.fromEntries(real));
});

test('every command and flag is in the list, and every one that a page runs is real', async () => {
  const commands = leavesOf(await createProgram('help'));
  const rows = read('docs/commands.md').split('\n');
  const unlisted = commands.filter(({ name, flags }) => {
    const row = rows.find((line) => line.startsWith(`| \`ludoteca ${name}`));
    return !row || flags.some((flag) => flag !== '--data' && !row.includes(flag));
  });
  expect(unlisted).toEqual([]);

  const isReal = ({ text }) => {
    const [words] = text.match(/^[a-z ]+/);
    const flags = text.match(/(?<= )--[a-z-]+/g) ?? [];
    return commands.some(
      (command) =>
        (words.startsWith(command.name) || command.name.startsWith(words)) &&
        flags.every((flag) => command.flags.includes(flag)),
    );
  };
  const calls = found(/(?:^|`|npx |-- |&& |\| |accounts )ludoteca ([a-z][^`#>\n]*)/gm);
  expect(calls.length).toBeGreaterThan(commands.length);
  expect(calls.filter((call) => !isReal(call))).toEqual([]);
  expect(found(/npm run ([\w:-]+)/g).filter(({ text }) => !(text in scripts))).toEqual([]);
});

test('every route that a page names is served', () => {
  const served = publicRoutes().map(({ endpoint }) => new RegExp(`^${endpoint.replace(/{\w+}/g, '[^/]*')}$`));
  const named = found(/`((?:GET|POST|PUT|PATCH|DELETE) \/[^`?]*)/g);
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter(({ text }) => !served.some((route) => route.test(text.replace('/api/v1', ''))))).toEqual([]);
});
