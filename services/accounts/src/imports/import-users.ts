import type { Transaction, User } from '@ludoteca/db';
import type { CheckedRow, Problem } from '@ludoteca/protocol';
import type { UserCard } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { audit, type Deed } from '../audit/log';
import { issuedPasswordOf, issuePassword } from '../auth/issued-passwords';
import { hashPassword, isPassword } from '../auth/passwords';
import { runGroup } from '../groups/edit';
import { createGroup } from '../groups/groups';
import { insertPupil } from '../groups/pupils';
import { createUser } from '../users/edit';
import { isSpokenFor } from '../users/look-alikes';
import { checkRows, type Destination, findAccount, type Newcomer, refused } from './check-rows';
import { classIdNamed, classKey } from './classes';
import type { RosterRow } from './read-roster';

interface Import {
  accounts: Accounts;
  caller: UserCard;
  to: Destination;
  reason?: string;
}

type Secret = { passwordHash: string; email: string | null };

/** Each row stands alone, and gives the same account and password however often it is sent. */
export async function importUsers(
  job: Import,
  rows: readonly RosterRow[],
  explain: (error: unknown) => Problem,
): Promise<CheckedRow[]> {
  const results: CheckedRow[] = [];
  // One at a time, which leaves the hashing threads free for people who are signing in.
  for (const { row, newcomer } of await checkRows(job.accounts, rows, job.to)) {
    results.push(newcomer ? await importRow(job, row, newcomer).catch((error) => refused(row, explain(error))) : row);
  }
  return results;
}

async function importRow(job: Import, row: CheckedRow, newcomer: Newcomer): Promise<CheckedRow> {
  const { accounts, to } = job;
  let user = await findAccount(accounts.db, newcomer, to);
  if (!user) {
    const passwordHash = row.password ? await hashPassword(row.password) : (await issuePassword(accounts)).passwordHash;
    user = await (to.as === 'members' ? addMember : addPupil)(job, newcomer, { passwordHash, email: row.email });
    if (row.password && user.passwordHash === passwordHash) return { ...row, name: user.signInName ?? user.name };
  }
  const isGivenRight = row.password !== null && (await isPassword(user.passwordHash, row.password));
  const password = isGivenRight ? row.password : await issuedPasswordOf(accounts, user);
  return { ...row, name: user.signInName ?? user.name, password };
}

async function addMember({ accounts, caller, to, reason }: Import, newcomer: Newcomer, secret: Secret): Promise<User> {
  try {
    return await createUser(accounts, { name: newcomer.signInName ?? '', ...secret }, async ({ tx, user }) => {
      await audit(tx, caller, deedOf(user, reason));
      return user;
    });
  } catch (error) {
    // The same import, sent twice at once, may have got there first.
    return (await findAccount(accounts.db, newcomer, to)) ?? Promise.reject(error);
  }
}

async function addPupil(job: Import, newcomer: Newcomer, secret: Secret): Promise<User> {
  const { accounts, caller, to, reason } = job;
  const className = newcomer.className ?? '';
  const groupId = to.ownClass?.id ?? (await accounts.db.$transaction((tx) => classNamed(tx, job, className)));
  return runGroup(accounts, caller, groupId, async (edit) => {
    // Under the class's lock, since the same import may have been sent twice at once.
    const found = await findAccount(edit.tx, newcomer, to);
    if (found) return found;
    const { realName, signInName: wanted, isNameChosen } = newcomer;
    const signInName = wanted && (isNameChosen || !(await isSpokenFor(edit.tx, wanted))) ? wanted : null;
    const pupil = await insertPupil(edit, { realName, signInName, ...secret });
    await edit.audit(caller, deedOf(pupil, reason));
    return pupil;
  });
}

async function classNamed(tx: Transaction, { caller, reason }: Import, name: string): Promise<string> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`class ${classKey(name)}`}, 0))`;
  return (await classIdNamed(tx, name)) ?? (await createGroup(tx, caller, { name, kind: 'class', reason })).id;
}

function deedOf({ id }: User, reason?: string): Deed {
  return { action: 'user.import', target: { type: 'user', id }, reason };
}
