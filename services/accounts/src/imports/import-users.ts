import { type CheckedRow, nameKey, Problem } from '@ludoteca/protocol';
import type { Accounts } from '../accounts';
import { audit } from '../audit/log';
import { checkEmail, nameRules } from '../auth/credentials';
import { checkPassword, hashPassword, inventPassword } from '../auth/passwords';
import { createUser } from '../users/edit';
import { checkName, nameTaken } from '../users/names';
import type { Roster } from './read-roster';

/** Holds each row to the rules of registration, and changes nothing. */
export async function checkRows(accounts: Accounts, rows: Roster['rows']): Promise<CheckedRow[]> {
  const { db, config } = accounts;
  const rules = await nameRules(accounts);
  const existing = await db.user.findMany({
    where: { nameKey: { in: rows.map(({ name }) => nameKey(name)) } },
    select: { nameKey: true },
  });
  const taken = new Set(existing.map((user) => user.nameKey));
  const firstRows = new Map<string, number>();

  return rows.map(({ fault, ...row }) => {
    try {
      if (fault) throw fault;
      const name = checkName(row.name, rules);
      const key = nameKey(name);
      if (taken.has(key)) throw nameTaken();
      if (firstRows.has(key)) throw new Problem(409, 'name-repeated', `Row ${firstRows.get(key)} has the same name.`);
      firstRows.set(key, row.row);
      if (row.password !== null) checkPassword(row.password, config.LUDOTECA_PASSWORD_MIN_LENGTH);
      return { ...row, name, email: checkEmail(row.email), error: null };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return refused(row, error);
    }
  });
}

/** Each row stands alone, so that a failure half-way still hands back the passwords of the accounts that were made. */
export async function importUsers(
  accounts: Accounts,
  actor: { id: string },
  { rows, reason }: { rows: Roster['rows']; reason?: string },
  explain: (error: unknown) => Problem,
): Promise<CheckedRow[]> {
  const create = async (row: CheckedRow): Promise<CheckedRow> => {
    const password = row.password ?? inventPassword(accounts.config.LUDOTECA_PASSWORD_MIN_LENGTH);
    const credentials = { name: row.name, email: row.email, passwordHash: await hashPassword(password) };
    await createUser(accounts, credentials, ({ tx, user }) =>
      audit(tx, actor, { action: 'user.import', target: { type: 'user', id: user.id }, reason }),
    );
    return { ...row, password };
  };
  const results: CheckedRow[] = [];
  // One at a time, which leaves the hashing threads free for people who are signing in.
  for (const row of await checkRows(accounts, rows)) {
    results.push(row.error ? row : await create(row).catch((error: unknown) => refused(row, explain(error))));
  }
  return results;
}

function refused(row: Omit<CheckedRow, 'error'>, { code, detail }: Problem): CheckedRow {
  return { ...row, error: { code, detail } };
}
