import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { run } from '../support/shell';

test('the package has what its docs link to, and the files that they tell an operator or an artist to use', async () => {
  const listing = await run(ROOT, 'npm', 'pack', '--dry-run', '--json', '--ignore-scripts');
  const paths = JSON.parse(listing.slice(listing.search(/^\[$/m)))[0].files.map(({ path }) => path);
  const read = (path) => readFileSync(join(ROOT, path), 'utf8');
  const linked = paths
    .filter((path) => /^(docs\/.*|\w+)\.md$/.test(path))
    .flatMap((page) => [...read(page).matchAll(/\]\(([\w./-]+)[#)]/g)].map(([, to]) => join(dirname(page), to)));
  const named = ['operating', 'configuration', 'api', 'games/fighter-guide', 'games/fighter-packs'].flatMap(
    (page) => read(`docs/${page}.md`).match(/(?<=[` ])(infra|examples|packages)\/[\w./-]*\w/g) ?? [],
  );
  expect(named).toContain('infra/Caddyfile');
  expect([...linked, ...named].filter((wanted) => !paths.some((path) => path.startsWith(wanted)))).toEqual([]);
});
