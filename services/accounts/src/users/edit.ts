import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Prisma, type Transaction, type User } from '@ludoteca/db';
import { nameKey } from '@ludoteca/protocol';
import type { AddJob } from '@ludoteca/service-kit/database';
import type { Accounts } from '../accounts';
import { announceUsers } from './announce';
import { isSpokenFor, lookKeysOfUser } from './look-alikes';
import { mirrorSoon } from './mirror';
import { guestName, nameTaken, searchTermsOf } from './names';
import { lockUser } from './rows';
import { factsOf } from './views';

export type Credentials = Pick<User, 'name' | 'email' | 'passwordHash'>;

export type NewMember = Credentials & Partial<Pick<User, 'pupil' | 'realName' | 'signInName'>>;

type Changes = Partial<Omit<User, 'id' | 'number' | 'nameKey' | 'signInKey' | 'lookKeys' | 'revision'>>;

/** One user, locked in a transaction. The mirror and the other services follow whatever is done through it. */
export class UserEdit {
  constructor(
    readonly accounts: Accounts,
    readonly tx: Transaction,
    readonly addJob: AddJob,
    public user: User,
  ) {}

  async update(changes: Changes): Promise<void> {
    const { tx, user } = this;
    const next = { ...user, ...changes };
    const isNews = next.pupil !== user.pupil || !isDeepStrictEqual(factsOf(user), factsOf(next));
    const keys = { nameKey: nameKey(next.name), signInKey: next.signInName && nameKey(next.signInName) };
    const isNewName = next.name !== user.name && next.name !== user.signInName;
    if (isNewName && (await isSpokenFor(tx, next.name, user.id))) throw nameTaken();
    const lookKeys = changes.name === undefined ? undefined : lookKeysOfUser(next);
    const data = { ...changes, ...keys, lookKeys, revision: user.revision + Number(isNews) };
    this.user = await tx.user.update({ where: { id: user.id }, data }).catch(explainClash);
    if (changes.name !== undefined || changes.realName !== undefined) await indexName(tx, this.user);
    if (isNews) await announceUsers(tx, this.addJob, [this.user]);
  }

  /** Gives how many ended. They leave Redis before the commit, so no crash can leave an ended token working. */
  async endSignIns(where: Prisma.SignInWhereInput = {}): Promise<number> {
    const hashes = await this.suspendSignIns(where);
    await this.tx.signIn.deleteMany({ where: { tokenHash: { in: hashes } } });
    return hashes.length;
  }

  /** Takes them out of Redis alone, and gives their hashes. The mirror puts them back unless the user is banned. */
  async suspendSignIns(where: Prisma.SignInWhereInput = {}): Promise<string[]> {
    const userId = this.user.id;
    const found = await this.tx.signIn.findMany({ where: { ...where, userId }, select: { tokenHash: true } });
    const hashes = found.map(({ tokenHash }) => tokenHash);
    if (hashes.length > 0) await this.accounts.kit.signIns.end(userId, hashes);
    return hashes;
  }
}

type Work<Result> = (edit: UserEdit) => Promise<Result>;

export function editUser<Result>(accounts: Accounts, id: string, work: Work<Result>): Promise<Result> {
  return run(accounts, id, (tx) => lockUser(tx, id), work);
}

/** Without credentials, the new user is a guest. */
export function createUser<Result>(
  accounts: Accounts,
  credentials: NewMember | null,
  work: Work<Result>,
): Promise<Result> {
  const id = randomUUID();
  const insert = async (tx: Transaction, addJob: AddJob): Promise<User> => {
    const user = await insertUser(tx, id, credentials);
    await announceUsers(tx, addJob, [user]);
    return user;
  };
  return run(accounts, id, insert, work);
}

/** Only the row. Whoever calls this announces the user, and mirrors them. */
export async function insertUser(tx: Transaction, id: string, member: NewMember | null): Promise<User> {
  const now = new Date();
  const fields = member ? { ...member, guest: false, registeredAt: now } : await guestFields(tx);
  for (const name of [member?.name, member?.signInName]) if (name && (await isSpokenFor(tx, name))) throw nameTaken();
  const signInKey = member?.signInName && nameKey(member.signInName);
  const lookKeys = member ? lookKeysOfUser(member) : [];
  const data = { ...fields, id, nameKey: nameKey(fields.name), signInKey, lookKeys, createdAt: now };
  const user = await tx.user.create({ data }).catch(explainClash);
  if (member) await indexName(tx, user);
  return user;
}

async function run<Result>(
  accounts: Accounts,
  userId: string,
  open: (tx: Transaction, addJob: AddJob) => Promise<User>,
  work: Work<Result>,
): Promise<Result> {
  const result = await accounts.outbox.transaction(async (tx, addJob) => {
    const user = await open(tx, addJob);
    await tx.staleMirror.createMany({ data: { userId }, skipDuplicates: true });
    return work(new UserEdit(accounts, tx, addJob, user));
  });
  await mirrorSoon(accounts, [userId]);
  return result;
}

async function guestFields(tx: Transaction): Promise<Pick<User, 'number' | 'name' | 'guest'>> {
  const [{ number }] = await tx.$queryRaw<[{ number: bigint }]>`SELECT nextval('accounts.users_number_seq') AS number`;
  return { number, name: guestName(number), guest: true };
}

async function indexName(tx: Transaction, { id: userId, name, realName }: User): Promise<void> {
  const terms = new Set([name, realName ?? name].flatMap(searchTermsOf));
  await tx.searchTerm.deleteMany({ where: { userId } });
  await tx.searchTerm.createMany({ data: [...terms].map((term) => ({ term, userId })) });
}

/** The name is the only unique column that a caller chooses. */
function explainClash(error: unknown): never {
  throw error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002' ? nameTaken() : error;
}
