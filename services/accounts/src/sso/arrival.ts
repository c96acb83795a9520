import type { Transaction } from '@ludoteca/db';
import type { SignedIn, SsoOutcome } from '@ludoteca/protocol';
import { limitRate } from '@ludoteca/service-kit';
import type { FastifyReply } from 'fastify';
import type { Accounts } from '../accounts';
import { nameRules } from '../auth/credentials';
import { type Login, logIn, passDoor } from '../auth/login';
import { enrol, limitSignUps, registrationClosed } from '../auth/registration';
import { newToken } from '../auth/tokens';
import { setSignInCookie, type Visitor, visitorOf } from '../auth/visitor';
import { redeemInvitation } from '../club/invitations';
import { readSwitches } from '../club/switches';
import { makeUpName } from '../groups/made-up-names';
import { ensureNotBanned } from '../users/bans';
import { editUser, type NewMember } from '../users/edit';
import { checkName } from '../users/names';
import { getUser } from '../users/rows';
import { BrowserNotes, expired } from './browser';
import type { Person } from './claims';
import { followProvider, placeOf } from './groups';
import { addIdentity, findIdentity, link } from './identities';
import { getProvider } from './settings';

// What becomes of someone for whom the provider has vouched. Only its subject finds their account, never an address.

interface Arrival {
  person: Person;
  invitation?: string;
}

type WithoutNext<Outcome> = Outcome extends unknown ? Omit<Outcome, 'next'> : never;
type Terms = Pick<Extract<SsoOutcome, { step: 'newcomer' }>, 'door' | 'pupil'>;

const CODE_RATE = { max: 10, perSeconds: 5 * 60, of: 'codes' };

export async function arrive(
  accounts: Accounts,
  reply: FastifyReply,
  arrival: Arrival,
): Promise<WithoutNext<SsoOutcome>> {
  const { db } = accounts;
  const identity = await findIdentity(db, arrival.person);
  const user = identity && (await getUser(db, identity.userId));
  if (user) ensureNotBanned(user);
  if (user?.totpStep === null) {
    const signedIn = await signIn(accounts, visitorOf(reply.request), arrival.person);
    return { step: 'signed-in', ...(await settle(accounts, reply, arrival, signedIn)) };
  }
  const ticket = newToken().token;
  await ticketsOf(accounts, reply).keep(ticket, arrival);
  if (user) return { step: 'needs-code', ticket };
  const { door, pupil } = await termsFor(db, arrival.person);
  return { step: 'newcomer', ticket, pupil, door: door === 'invite-only' && arrival.invitation ? 'open' : door };
}

export function sendCode(
  accounts: Accounts,
  reply: FastifyReply,
  typed: { ticket: string; code: string },
): Promise<SignedIn> {
  return withTicket(accounts, reply, typed.ticket, async (visitor, { person }) => {
    await limitRate(accounts.kit.redis, person.subject, CODE_RATE);
    return signIn(accounts, visitor, person, typed.code);
  });
}

export function claimAccount(
  accounts: Accounts,
  reply: FastifyReply,
  typed: Login & { ticket: string },
): Promise<SignedIn> {
  return withTicket(accounts, reply, typed.ticket, (visitor, { person }) =>
    logIn(accounts, visitor, typed, (edit) => link(edit, person)),
  );
}

export function join(
  accounts: Accounts,
  reply: FastifyReply,
  typed: { ticket: string; name: string; invitation?: string },
): Promise<SignedIn> {
  return withTicket(accounts, reply, typed.ticket, async (visitor, { person, invitation }) => {
    await limitSignUps(accounts, visitor);
    const { door, pupil } = await termsFor(accounts.db, person);
    if (door === 'closed') throw registrationClosed();
    const names = pupil
      ? await pupilNames(accounts.db, person)
      : { name: checkName(typed.name, await nameRules(accounts)) };
    return enrol(accounts, visitor, { ...names, email: null, passwordHash: null }, async (edit) => {
      await addIdentity(edit, person);
      if (door === 'invite-only') await redeemInvitation(edit.tx, typed.invitation || invitation);
    });
  });
}

async function pupilNames(db: Transaction, person: Person): Promise<Pick<NewMember, 'name' | 'realName' | 'pupil'>> {
  const name = await makeUpName(db);
  return { name, realName: person.realName ?? name, pupil: true };
}

async function termsFor(db: Transaction, person: Person): Promise<Terms> {
  const { newcomers } = await getProvider(db);
  // Nobody can tell whether they are a child, whose account must be protected from the start.
  if (person.grants === null) return { door: 'closed', pupil: false };
  const { isPlaced, isPupil } = await placeOf(db, person);
  const isExpected = newcomers === 'domains' || (newcomers === 'groups' && isPlaced);
  return { door: isExpected ? 'open' : (await readSwitches(db)).registration, pupil: isPupil };
}

async function signIn(accounts: Accounts, visitor: Visitor, person: Person, code?: string): Promise<SignedIn> {
  const identity = await findIdentity(accounts.db, person);
  if (!identity) throw expired();
  return editUser(accounts, identity.userId, async (edit) => {
    // Again under the lock, in case a reset has just unlinked them.
    if ((await findIdentity(edit.tx, person))?.userId !== edit.user.id) throw expired();
    return passDoor(edit, visitor, code);
  });
}

/** A ticket outlasts a refusal, such as a name that is taken, but not a success. */
async function withTicket(
  accounts: Accounts,
  reply: FastifyReply,
  ticket: string,
  work: (visitor: Visitor, arrival: Arrival) => Promise<SignedIn>,
): Promise<SignedIn> {
  const tickets = ticketsOf(accounts, reply);
  const arrival = await tickets.read(ticket);
  if ((await getProvider(accounts.db)).issuer !== arrival.person.issuer) throw expired();
  const signedIn = await work(visitorOf(reply.request), arrival);
  await tickets.spend(ticket);
  return settle(accounts, reply, arrival, signedIn);
}

async function settle(
  accounts: Accounts,
  reply: FastifyReply,
  { person }: Arrival,
  signedIn: SignedIn,
): Promise<SignedIn> {
  await followProvider(accounts, person);
  setSignInCookie(reply, signedIn.token);
  return signedIn;
}

function ticketsOf({ kit }: Accounts, reply: FastifyReply): BrowserNotes<Arrival> {
  return new BrowserNotes(kit.redis, reply, 'ticket');
}
