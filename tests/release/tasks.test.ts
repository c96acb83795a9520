import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { serverBundles } from '../../scripts/build/servers';
import { ROOT } from '../support/cli';
import { run } from '../support/shell';

let plan;
beforeAll(async () => {
  plan = JSON.parse(await run(ROOT, 'npm', 'run', '--silent', 'turbo', '--', 'test', '--dry=json'));
});

const task = (id) => plan.tasks.find(({ taskId }) => taskId === id);

/** The files of ours that a bundle takes in, though a change to them would not make the task run again. */
async function unwatched(id, options) {
  const { directory, inputs } = task(id);
  const watched = new Set([
    ...Object.keys(plan.globalCacheInputs.files),
    ...Object.keys(inputs).map((path) => relative(ROOT, join(ROOT, directory, path))),
  ]);
  const { metafile } = await build({ ...options, write: false, metafile: true, logLevel: 'error' });
  const ours = Object.keys(metafile.inputs).filter((path) => !/node_modules\/|\/generated\/|^<|^\(/.test(path));
  expect(ours.length).toBeGreaterThan(10);
  return ours.filter((path) => !watched.has(path));
}

test('every source file of the services is an input of their build', async () => {
  expect(await unwatched('@ludoteca/cli#build', serverBundles)).toEqual([]);
});

test('every script and message of the site is an input of its build', async () => {
  const entryPoints = ['apps/web/src/app/**/*.tsx', 'apps/web/src/i18n/request.ts'];
  const loader = { '.css': 'empty', '.svg': 'empty', '.woff2': 'empty' };
  const options = { ...serverBundles, entryPoints, loader, splitting: true, external: ['next', 'pixi.js'] };
  expect(await unwatched('@ludoteca/web#build', options)).toEqual([]);
});

test('tests are never answered from the cache', () => {
  expect(task('//#test').resolvedTaskDefinition.cache).toBe(false);
});
