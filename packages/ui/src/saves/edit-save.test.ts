import { Problem } from '@ludoteca/client';
import { expect, test } from 'vitest';
import { editSave } from './edit-save';

const SLOT = { game: 'dots', slot: 'badges', read: (stored) => stored ?? [] };

function shelf() {
  let save = null;
  const saves = {
    get: async () => save,
    async put({ data, etag }) {
      if (etag !== (save?.etag ?? null)) throw new Problem(412, 'stale-save', 'Changed elsewhere.');
      save = { data, etag: `${etag}+` };
    },
  };
  return { saves };
}

test('edits that cross are each made to what the other left', async () => {
  const client = shelf();
  await Promise.all(['a', 'b', 'c'].map((badge) => editSave(client, SLOT, (latest) => [...latest, badge])));
  expect((await client.saves.get()).data).toEqual(['a', 'b', 'c']);
});

test('an edit that gives back what it was given writes nothing', async () => {
  const client = shelf();
  await editSave(client, SLOT, async (latest) => latest);
  expect(await client.saves.get()).toBeNull();
});
