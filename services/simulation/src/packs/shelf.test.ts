import { freePort } from '@ludoteca/local-stores';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { createApp } from '@ludoteca/service-kit';
import { openStorage } from '@ludoteca/service-kit/database';
import { startTestService } from '@ludoteca/service-kit/testing';
import { expect, onTestFinished, test } from 'vitest';
import { config } from '../config';
import { PackInstaller } from './installer';
import { PackShelf } from './shelf';

const pack = (id, hash) => ({ kind: 'map', id, name: id, hash, bytes: Buffer.from(hash) });

/** A node of a release whose one built-in pack has this hash. An upload's text is its id and hash. */
async function startNode(stores, builtInHash) {
  const packs = {
    builtIn: async () => [pack('island', builtInHash)],
    inspect: async (upload) => pack(...Buffer.from(upload).toString().split(' ')),
    choose: (installed) => installed,
  };
  const node = {};
  const service = await startTestService(
    'simulation',
    config,
    (kit) => {
      const storage = openStorage(kit);
      node.shelf = new PackShelf(kit, storage.db, new Map([['maps', { server: { packs } }]]));
      node.installer = new PackInstaller(storage, node.shelf, kit.config.LUDOTECA_PACK_BYTES);
      return createApp(kit);
    },
    stores,
  );
  onTestFinished(() => service.stop());
  return node;
}

async function freshStores() {
  const stores = await startTestStores();
  onTestFinished(() => stores.stop());
  return stores;
}

const read = async ({ shelf }, hash) => Buffer.from(await shelf.read('maps', hash)).toString();

test("an old release's built-in pack can still be read after an update", async () => {
  const stores = await freshStores();
  await (await startNode(stores, 'old')).installer.archiveBuiltIn('maps');
  const updated = await startNode(stores, 'new');
  expect(await updated.shelf.refsFor('maps', {})).toEqual([{ kind: 'map', id: 'island', hash: 'new' }]);
  expect(await read(updated, 'old')).toBe('old');
});

test('a node that cannot reach Postgres still offers and reads an installed pack', async () => {
  const stores = await freshStores();
  await (await startNode(stores, 'one')).installer.install('maps', Buffer.from('desert sand'), null);
  const cutOff = await startNode(
    { ...stores, databaseUrl: `postgresql://nobody@127.0.0.1:${await freePort()}/none` },
    'one',
  );
  expect((await cutOff.shelf.refsFor('maps', {})).map(({ hash }) => hash)).toEqual(['one', 'sand']);
  expect(await read(cutOff, 'sand')).toBe('sand');
});

test('a kind holds 24 packs, and a full shelf still takes an update', async () => {
  const { installer } = await startNode(await freshStores(), 'one');
  const install = (text) => installer.install('maps', Buffer.from(text), null);
  for (let count = 2; count <= 24; count++) await install(`map${count} hash${count}`);
  await expect(install('extra more')).rejects.toMatchObject({ code: 'too-many-packs' });
  expect(await install('island two')).toMatchObject({ origin: 'changed' });
});
