import type { Database, Transaction, User } from '@ludoteca/db';
import { nameKey } from '@ludoteca/protocol';
import unhomoglyph from 'unhomoglyph';

const BACKFILL_BATCH = 1000;

/** What a text looks like, as Unicode's UTS 39 defines it. Accents still count. */
function skeletonOf(text: string): string {
  return unhomoglyph(text.normalize('NFKD')).normalize('NFC');
}

/** Two names look alike when they share a key. There are two since case changes a look: `I` is like `l`, and `i` is not. */
export function lookKeysOf(name: string): string[] {
  return [...new Set([name, nameKey(name)].map((form) => nameKey(skeletonOf(form))))];
}

export function lookKeysOfUser({ name, signInName }: Pick<User, 'name'> & Partial<Pick<User, 'signInName'>>): string[] {
  return [name, signInName].flatMap((each) => (each ? lookKeysOf(each) : []));
}

/** Whether anyone else has, or signs in with, this name or one like it. The answer holds until the transaction ends. */
export async function isSpokenFor(tx: Transaction, name: string, exceptId = ''): Promise<boolean> {
  const keys = lookKeysOf(name).sort();
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended('name ' || key, 0)) FROM unnest(${keys}::text[]) AS key`;
  return (await tx.user.count({ where: { lookKeys: { hasSome: keys }, id: { not: exceptId } } })) > 0;
}

/** For members who joined before look-alikes were told apart. Gives whether there may be more. */
export async function keySomeOlderNames(db: Database): Promise<boolean> {
  const users = await db.$queryRaw<{ id: string; name: string }[]>`
    SELECT id, name FROM accounts.users WHERE NOT guest AND look_keys = '{}' LIMIT ${BACKFILL_BATCH}`;
  const keyed = JSON.stringify(users.map(({ id, name }) => ({ id, keys: lookKeysOf(name) })));
  await db.$executeRaw`
    WITH keyed AS (SELECT * FROM jsonb_to_recordset(${keyed}::jsonb) AS keyed (id text, keys text[])),
      locked AS (SELECT id, keys FROM accounts.users JOIN keyed USING (id) ORDER BY id FOR NO KEY UPDATE OF users)
    UPDATE accounts.users SET look_keys = keys FROM locked WHERE users.id = locked.id AND look_keys = '{}'`;
  return users.length === BACKFILL_BATCH;
}
