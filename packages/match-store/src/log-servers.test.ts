import { startTestStores } from '@ludoteca/local-stores/testing';
import { afterAll, expect, test } from 'vitest';
import { matchKeys } from './keys';
import { LogServers } from './log-servers';
import { newMatchId } from './match-id';
import { MatchStore } from './match-store';

const stores = [await startTestStores(), await startTestStores()];
const both = await LogServers.connect(stores[0].redisUrl, [stores[1].redisUrl]);
const one = new LogServers(both.main);
afterAll(async () => {
  both.disconnect();
  await Promise.all(stores.map((store) => store.stop()));
});

const put = (servers, id) =>
  new MatchStore(servers).put({ header: { id, seats: [], createdAt: 1 }, entries: [] }, { heardAt: 1 });
const newIds = () => Array.from({ length: 40 }, newMatchId);
const counts = () => both.each((server) => server.zcard(matchKeys.active));

test('after a server is added, earlier matches are found where they are and never made twice', async () => {
  const [earlier, later] = [newIds(), newIds()];
  for (const id of earlier) await put(one, id);
  expect(await Promise.all(earlier.map((id) => put(both, id)))).not.toContain(true);
  expect(await counts()).toEqual([40, 0]);

  const made = await Promise.all([...later, ...later].map((id) => put(both, id)));
  expect(made.filter(Boolean)).toHaveLength(40);
  expect((await counts())[1]).toBeGreaterThan(0);
  expect(await new MatchStore(both).statuses([...earlier, ...later, 'none'])).toEqual([
    ...Array(80).fill('active'),
    'unknown',
  ]);

  // A process that has not yet been told of the new server must not take its matches for lost.
  expect(await new MatchStore(one).statuses(earlier)).not.toContain('unknown');
  await expect(new MatchStore(one).statuses(later)).rejects.toMatchObject({ status: 503 });
});
