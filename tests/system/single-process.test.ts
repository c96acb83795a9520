import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startClub } from '../support/club';
import { eventually, meetInQueue, playMoves } from '../support/matches';

const club = await startClub({ singleProcess: true, doubled: false });
afterAll(() => club.stop());

async function metrics() {
  const [{ targets }] = JSON.parse(readFileSync(join(club.data, 'metrics-targets.json'), 'utf8'));
  return (await Promise.all(targets.map(async (target) => (await fetch(`http://${target}/metrics`)).text()))).join('');
}

test('one process holds every service, and counts itself once', async () => {
  const { processes } = JSON.parse((await club.run('status', '--json')).stdout);
  expect(processes.map(({ name }) => name).sort()).toEqual(['postgres', 'redis', 'services']);
  expect((await metrics()).match(/^process_resident_memory_bytes/gm)).toHaveLength(1);
});

test('a rated match is played over a socket that nothing relays, through kill -9, and settles', async () => {
  const { id, seated } = await meetInQueue([await club.register(), await club.register()], 'chess', 'rapid');
  const white = seated[0].client.joinMatch(id);
  onTestFinished(() => white.close());
  await white.until();
  await white.act({ type: 'move', uci: 'f2f3' });
  expect((await metrics()).match(/^ludoteca_gateway_sockets.*/gm)).toEqual([expect.stringContaining('"handed"')]);

  process.kill(club.processes('services')[0].pid, 'SIGKILL');
  await playMoves(id, seated.toReversed(), 'e7e5 g2g4 d8h4');
  expect((await white.until(({ status }) => status === 'finished')).outcome.ranks).toEqual([2, 1]);
  const played = async () => (await eventually(() => club.visitor().stats.ofUser({ name: seated[1].name }))).games;
  await expect.poll(played).toMatchObject({ chess: { played: 1 } });

  expect(await club.halt()).toBe('exit code 0');
  expect(club.errorsLogged()).toEqual([]);
});
