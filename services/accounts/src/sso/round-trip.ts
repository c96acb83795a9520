import { type api, Problem, type SsoOutcome } from '@ludoteca/protocol';
import type { Caller } from '@ludoteca/service-kit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import type { Accounts } from '../accounts';
import { limitSignIns } from '../auth/login';
import { editWithProof, markConfirmed } from '../auth/proof';
import { newToken } from '../auth/tokens';
import { originOf, visitorOf } from '../auth/visitor';
import type { Config } from '../config';
import { editUser } from '../users/edit';
import { arrive } from './arrival';
import { BrowserNotes, expired } from './browser';
import { personOf } from './claims';
import { followProvider } from './groups';
import { findIdentity, link } from './identities';
import { authorizationUrl, type Checks, redeem } from './provider';
import { getProvider } from './settings';

type Start = z.output<typeof api.sso.begin.body>;

interface Attempt extends Pick<Start, 'intent' | 'next' | 'invitation'> {
  issuer: string;
  checks: Checks;
  /** The sign-in that asked to be linked or confirmed. */
  signInId?: string;
}

/** One slash and no other, nor anything that a browser would read as one or skip. */
const OWN_PATH = /^\/(?!\/)[^\\\s\p{Cc}]*$/u;

export function redirectUriOf(config: Config, request: FastifyRequest): string {
  return `${originOf(config, request)}/sign-in/return`;
}

export async function leaveForProvider(accounts: Accounts, reply: FastifyReply, start: Start): Promise<string> {
  const { intent, invitation, password } = start;
  const visitor = visitorOf(reply.request);
  await limitSignIns(accounts, visitor);
  const provider = await getProvider(accounts.db);
  const member = intent === 'sign-in' ? undefined : memberOf(visitor.caller);
  if (member && intent === 'link') await editWithProof(accounts, member, { ...visitor, password }, async () => {});

  const checks = {
    redirectUri: redirectUriOf(accounts.config, reply.request),
    state: newToken().token,
    nonce: newToken().token,
    verifier: newToken().token,
    isFresh: intent === 'confirm',
  };
  const url = await authorizationUrl(provider, checks, provider.groupClaim);
  const next = OWN_PATH.test(start.next) ? start.next : '/';
  const attempt = { intent, next, invitation, checks, issuer: provider.issuer, signInId: member?.signInId };
  await attemptsOf(accounts, reply).keep(checks.state, attempt);
  return url;
}

export async function returnFromProvider(accounts: Accounts, reply: FastifyReply, query: string): Promise<SsoOutcome> {
  const attempts = attemptsOf(accounts, reply);
  const answer = new URLSearchParams(query);
  const state = answer.get('state') ?? '';
  const { intent, next, invitation, checks, issuer, signInId } = await attempts.read(state);
  await attempts.spend(state);
  const provider = await getProvider(accounts.db);
  const { caller } = reply.request;
  if (issuer !== provider.issuer || (signInId && signInId !== caller?.signInId)) throw expired();

  const wanted = ['email', ...(provider.groups.length > 0 ? ['name', provider.groupClaim] : [])];
  const person = personOf(await redeem(provider, checks, answer.toString(), wanted), provider);
  if (intent === 'sign-in') return { ...(await arrive(accounts, reply, { person, invitation })), next };

  const member = memberOf(caller);
  if (intent === 'link') {
    await editUser(accounts, member.id, (edit) => link(edit, person));
    await followProvider(accounts, person);
    return { step: 'linked', next };
  }
  if ((await findIdentity(accounts.db, person))?.userId !== member.id) {
    throw new Problem(403, 'other-identity', 'That is not the account to which yours is linked.');
  }
  await markConfirmed(accounts, member);
  return { step: 'confirmed', next };
}

function attemptsOf({ kit }: Accounts, reply: FastifyReply): BrowserNotes<Attempt> {
  return new BrowserNotes(kit.redis, reply, 'attempt');
}

function memberOf(caller: Caller | null): Caller {
  if (!caller || caller.guest) throw new Problem(401, 'not-signed-in', 'Sign in first.');
  return caller;
}
