import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MatchStore } from '@ludoteca/match-store';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/cli';
import { logServersOf } from '../support/log-servers';
import { Chaos, FULL_HOUSE, MIN_LIVE_MATCHES, runChaos } from './chaos';
import { checkLog } from './checker';

test('a hundred matches lose nothing, whatever is killed, frozen or cut', { timeout: 600_000 }, async () => {
  const faults = [
    'kill simulation',
    'tear redis',
    'kill postgres',
    'freeze simulation',
    'kill matchmaking',
    'kill simulation+redis',
    'kill stats',
    'restart simulation',
    'kill accounts',
    'freeze redis',
    'kill gateway',
    'zero redis',
    'silence sockets',
  ];
  const { violations, recoveries, acknowledged } = await runChaos({ ...FULL_HOUSE, seed: 1, faults });
  expect(violations).toEqual([]);
  expect(acknowledged).toBeGreaterThan(10 * MIN_LIVE_MATCHES);
  for (const { fault, resumedMs } of recoveries.filter(({ fault }) => /simulation|gateway|sockets/.test(fault))) {
    expect(resumedMs, `${fault} disturbed nobody`).not.toBeNull();
  }
});

/** A copy of the built club that does not wait for Redis before it acknowledges. */
async function buildThatAcknowledgesEarly() {
  // Inside the checkout, so that it finds the same packages and migrations.
  await mkdir(join(ROOT, 'test-results'), { recursive: true });
  const root = await mkdtemp(join(ROOT, 'test-results', 'early-'));
  onTestFinished(() => rm(root, { recursive: true, force: true }));
  await cp(join(ROOT, 'dist'), join(root, 'dist'), {
    recursive: true,
    filter: (path) => path !== join(ROOT, 'dist', 'web'),
  });
  const bundle = join(root, 'dist', 'simulation.js');
  const honest = await readFile(bundle, 'utf8');
  const hasty = honest.replace(/await\s+(this\.\s*lease\.\s*append\([^)]*\))/, '$1.catch(() => {})');
  expect(hasty).not.toBe(honest);
  await writeFile(bundle, hasty);
  return join(root, 'dist', 'cli.js');
}

test('the checker catches a build that acknowledges before it stores', async () => {
  const chaos = await Chaos.start(
    { seed: 1, duels: 20, races: 0 },
    { cli: await buildThatAcknowledgesEarly(), simulations: 1, singleProcess: false },
  );
  onTestFinished(() => chaos.stop());
  await chaos.suffer('freeze redis', 20);
  chaos.crowd.disperse();

  const directory = new MatchStore(await logServersOf(chaos.club));
  const violations = [];
  for (const [id, told] of chaos.crowd.testimony.matches) {
    const log = (await directory.log(id)) ?? (await chaos.club.visitor().matches.replay({ id }));
    violations.push(...(await checkLog(id, told, log)));
  }
  expect(violations).toContainEqual(expect.stringMatching(/acknowledged at \d+ is stored at \[\]/));
});
