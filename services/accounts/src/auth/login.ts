import type { User } from '@ludoteca/db';
import { nameKey, Problem, type SignedIn } from '@ludoteca/protocol';
import { hashToken, limitRate, type Rate, resetRate } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { ensureTakesPassword } from '../sso/identities';
import { editUser, type UserEdit } from '../users/edit';
import { findBySignInName, getUser } from '../users/rows';
import { isPassword } from './passwords';
import { signInDevice } from './sign-ins';
import { acceptCode } from './two-factor';
import type { Visitor } from './visitor';

const ATTEMPT_WINDOW_SECONDS = 5 * 60;
const ALL_ADDRESSES_FACTOR = 10;

interface Attempt {
  name: string;
  /** Null when nobody has that name. */
  user: User | null;
  password: string;
  address: string;
  refusal: Problem;
}

export interface Login {
  name: string;
  password: string;
  code?: string;
}

/** `admit` runs once the password has proved right, and may refuse. */
export async function logIn(
  accounts: Accounts,
  visitor: Visitor,
  { name, password, code }: Login,
  admit = (edit: UserEdit): Promise<void> => ensureTakesPassword(edit.tx, edit.user),
): Promise<SignedIn> {
  const { address } = visitor;
  await limitSignIns(accounts, visitor);
  const refusal = new Problem(401, 'wrong-credentials', 'The name or the password is wrong.');
  const user = await findBySignInName(accounts.db, name);
  return tryPassword(accounts, { name, user, password, address, refusal }, async (edit) => {
    await admit(edit);
    return passDoor(edit, visitor, code);
  });
}

export function limitSignIns({ kit, config }: Accounts, { address }: Visitor): Promise<void> {
  return limitRate(kit.redis, address, { max: config.LUDOTECA_SIGN_INS_PER_MINUTE, perSeconds: 60, of: 'sign-ins' });
}

/** The end of a sign-in with any identity: the second factor, if the user has one. */
export async function passDoor(edit: UserEdit, visitor: Visitor, code: string | undefined): Promise<SignedIn> {
  if (edit.user.totpStep !== null) {
    if (!code) throw new Problem(401, 'code-required', 'Also send the code from your authenticator app.');
    await acceptCode(edit, code, 401);
  }
  await edit.update({ lastSeenAt: new Date() });
  return signInDevice(edit, visitor);
}

export async function editWithPassword<Result>(
  accounts: Accounts,
  { userId, password, address }: { userId: string; password: string; address: string },
  work: (edit: UserEdit) => Promise<Result>,
): Promise<Result> {
  const user = await getUser(accounts.db, userId);
  const refusal = new Problem(403, 'wrong-password', 'This is not your password.');
  return tryPassword(accounts, { name: user.name, user, password, address, refusal }, work);
}

/** An attempt is counted before it is judged, so guesses sent at once cannot outrun the limit. Success clears it. */
async function tryPassword<Result>(
  accounts: Accounts,
  attempt: Attempt,
  work: (edit: UserEdit) => Promise<Result>,
): Promise<Result> {
  const { redis, life } = accounts.kit;
  const { user, password, refusal } = attempt;
  const limits = limitsOn(accounts, attempt);
  for (const [subject, rate] of limits) await limitRate(redis, subject, rate);
  if (!(await isPassword(user?.passwordHash, password)) || !user) throw refusal;
  const result = await editUser(accounts, user.id, (edit) => {
    if (edit.user.passwordHash !== user.passwordHash) throw refusal;
    return work(edit);
  });
  for (const [subject, rate] of limits) life.detach('clear attempts', resetRate(redis, subject, rate));
  return result;
}

function limitsOn({ config }: Accounts, { name, user, address }: Attempt): [subject: string, rate: Rate][] {
  // A new password starts a new count, so a reset lets a locked-out player straight back in.
  const account = hashToken(user?.passwordHash ?? nameKey(name));
  const rate = {
    max: config.LUDOTECA_PASSWORD_ATTEMPTS,
    perSeconds: ATTEMPT_WINDOW_SECONDS,
    of: 'wrong passwords',
    reason: 'locked-out',
  };
  return [
    [`${account}:${address}`, rate],
    [account, { ...rate, max: rate.max * ALL_ADDRESSES_FACTOR }],
  ];
}
