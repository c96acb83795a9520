import { join } from 'node:path';
import { installFromConda, packageFolders } from '@ludoteca/local-stores';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { run } from '../support/shell';

// The gateway works closest to Node's HTTP server, which is what changes between versions.

test('the gateway passes its tests on the newest Node from conda-forge', async () => {
  if (packageFolders('nodejs').length === 0) await installFromConda('the newest Node.js', 'nodejs');
  const [folder] = packageFolders('nodejs');
  expect(folder, 'This test needs micromamba, mamba or conda').toBeDefined();
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--project', 'unit*', 'services/gateway'];
  expect(await run(ROOT, join(folder, 'node'), ...vitest)).toMatch(/\d+ passed/);
});
