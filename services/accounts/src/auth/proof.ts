import { Problem } from '@ludoteca/protocol';
import type { Caller } from '@ludoteca/service-kit';
import type { FastifyRequest } from 'fastify';
import type { Accounts } from '../accounts';
import { identityOf } from '../sso/identities';
import { editUser, type UserEdit } from '../users/edit';
import { editWithPassword } from './login';

// What a stranger at an unlocked computer must not be able to do takes a fresh sign-in, with either identity: the
// password, sent along, or a return from the provider on this device a moment ago.

const CONFIRMED_SECONDS = 5 * 60;

type Work<Result> = (edit: UserEdit) => Promise<Result>;

const keyOf = ({ signInId }: Caller): string => `accounts:confirmed:${signInId}`;

export async function markConfirmed({ kit }: Accounts, caller: Caller): Promise<void> {
  await kit.redis.set(keyOf(caller), 1, 'EX', CONFIRMED_SECONDS);
}

export async function isConfirmed({ kit }: Accounts, caller: Caller): Promise<boolean> {
  return (await kit.redis.exists(keyOf(caller))) === 1;
}

export async function editWithProof<Result>(
  accounts: Accounts,
  caller: Caller,
  { password, address }: { password?: string; address: string },
  work: Work<Result>,
): Promise<Result> {
  if (!password && (await isConfirmed(accounts, caller))) return editUser(accounts, caller.id, work);
  if (!password && (await identityOf(accounts.db, caller.id))) {
    throw new Problem(403, 'sign-in-again', 'Confirm who you are with the club’s provider first.');
  }
  return editWithPassword(accounts, { userId: caller.id, password: password ?? '', address }, work);
}

/** For a route whose body has `proofFields`. */
export function confirmed<Result>(
  accounts: Accounts,
  { caller, request, body }: { caller: Caller; request: FastifyRequest; body: { password?: string } },
  work: Work<Result>,
): Promise<Result> {
  return editWithProof(accounts, caller, { password: body.password, address: request.ip }, work);
}
