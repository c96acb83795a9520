import type { Transaction, User } from '@ludoteca/db';
import { type CheckedRow, groupNameSchema, nameKey, type Placing, Problem, realNameSchema } from '@ludoteca/protocol';
import type { Accounts } from '../accounts';
import { checkEmail, nameRules } from '../auth/credentials';
import { checkPassword } from '../auth/passwords';
import { isSpokenFor } from '../users/look-alikes';
import { checkName, type NameRules, nameTaken } from '../users/names';
import { classIdNamed, classKey, unnamedClassFor } from './classes';
import type { RosterRow } from './read-roster';

/** An admin's choices, or the one class that a leader imports into. */
export interface Destination extends Placing {
  ownClass?: { id: string; name: string };
}

/** Someone to give an account, unless they have one. */
export interface Newcomer {
  realName: string;
  /** Null for a pupil who signs in with their made-up name. */
  signInName: string | null;
  /** Whether the file chose that name, so that no other will do. */
  isNameChosen: boolean;
  className: string | null;
  /** How many rows above are of the same name and class. */
  namesakes: number;
}

export interface Checked {
  row: CheckedRow;
  newcomer?: Newcomer;
}

/** Holds each row to the club's rules, and changes nothing. */
export async function checkRows(accounts: Accounts, rows: readonly RosterRow[], to: Destination): Promise<Checked[]> {
  const { db, config } = accounts;
  const rules = await nameRules(accounts);
  const hasSeveralClasses = new Set(rows.flatMap(({ group }) => group ?? [])).size > 1;
  const classless = rows.filter(({ group }) => !group).map(({ name, realName }) => realName || name);
  const needsClass = classless.length > 0 && to.as !== 'members' && !to.ownClass && !to.defaultGroup;
  const unnamedClass = needsClass ? await unnamedClassFor(db, classless) : null;
  const namesakeCounts = new Map<string, number>();
  const chosenInRow = new Map<string, number>();

  async function check(given: RosterRow, row: CheckedRow): Promise<Checked> {
    if (given.fault) throw new Problem(400, given.fault.code, given.fault.detail);
    if (to.ownClass && hasSeveralClasses && classKey(given.group ?? '') !== classKey(to.ownClass.name)) {
      throw new Problem(409, 'other-class', 'This row is for another class.');
    }
    if (given.password !== null) checkPassword(given.password, config.LUDOTECA_PASSWORD_MIN_LENGTH);
    const email = checkEmail(given.email);
    const className = classOf(given, to);
    const person = `${classKey(className ?? '')}\n${nameKey(given.name)}`;
    const newcomer = newcomerOf(given, { className, namesakes: namesakeCounts.get(person) ?? 0 }, to, rules);
    newcomer.className ??= unnamedClass;
    const exists = (await findAccount(db, newcomer, to)) !== undefined;
    if (newcomer.isNameChosen && newcomer.signInName) {
      const earlier = chosenInRow.get(nameKey(newcomer.signInName));
      if (earlier) throw new Problem(409, 'name-repeated', `Row ${earlier} has the same name.`);
      if (!exists && (await isSpokenFor(db, newcomer.signInName))) throw nameTaken();
      chosenInRow.set(nameKey(newcomer.signInName), given.row);
    }
    namesakeCounts.set(person, newcomer.namesakes + 1);
    return { row: { ...row, email, exists }, newcomer };
  }

  const checked: Checked[] = [];
  for (const given of rows) {
    const { fault: _, realName = null, group = null, ...fields } = given;
    const row = { ...fields, realName, group, exists: false, error: null };
    checked.push(
      await check(given, row).catch((error: unknown) => {
        if (!(error instanceof Problem) || error.status >= 500) throw error;
        return { row: refused(row, error) };
      }),
    );
  }
  return checked;
}

/** The account that an earlier import, or a leader's typing, gave this person. Namesakes are told apart by their order. */
export async function findAccount(db: Transaction, newcomer: Newcomer, to: Destination): Promise<User | undefined> {
  const { realName, signInName, isNameChosen, className, namesakes } = newcomer;
  const key = nameKey(signInName ?? '');
  if (to.as === 'members') {
    const user = await db.user.findFirst({ where: { nameKey: key, pupil: false } });
    const where = { action: 'user.import', targetType: 'user', targetId: user?.id };
    return user && (await db.auditEntry.count({ where })) > 0 ? user : undefined;
  }
  const groupId = to.ownClass?.id ?? (await classIdNamed(db, className ?? ''));
  if (!groupId) return undefined;
  const classmates = await db.user.findMany({
    where: { pupil: true, realName, signInKey: isNameChosen ? key : undefined, memberships: { some: { groupId } } },
    orderBy: { number: 'asc' },
  });
  return classmates[isNameChosen ? 0 : namesakes];
}

export function refused(row: CheckedRow, { code, detail }: Problem): CheckedRow {
  return { ...row, error: { code, detail } };
}

function classOf({ group }: RosterRow, to: Destination): string | null {
  if (to.as === 'members') return null;
  const name = to.ownClass?.name ?? group?.replace(/\s+/gu, ' ') ?? to.defaultGroup;
  if (name === undefined) return null;
  const { data } = groupNameSchema.safeParse(name);
  if (data === undefined)
    throw new Problem(400, 'class-name', 'The name of this row’s class is too long, or not one line.');
  return data;
}

function newcomerOf(
  { name, realName: given, password }: RosterRow,
  place: Pick<Newcomer, 'className' | 'namesakes'>,
  to: Destination,
  rules: NameRules,
): Newcomer {
  const { data: realName } = realNameSchema.safeParse((given || name).normalize('NFC').replace(/\s+/gu, ' '));
  if (realName === undefined || !/[\p{L}\p{N}]/u.test(realName))
    throw new Problem(400, 'real-name', 'This row has no name, or one that is too long.');
  const isOwnName = name === given;
  if (!isOwnName || to.as === 'members') {
    const numbered = isOwnName && place.namesakes > 0 ? `${name} ${place.namesakes + 1}` : name;
    return { ...place, realName, signInName: checkName(numbered, rules), isNameChosen: true };
  }
  // Anyone can find out that a name is taken. So a real one signs in only where the list's owner must expect that.
  const isExpected = password !== null || place.className === null;
  return { ...place, realName, signInName: isExpected ? allowedName(name, rules) : null, isNameChosen: false };
}

function allowedName(name: string, rules: NameRules): string | null {
  try {
    return checkName(name, rules);
  } catch {
    return null;
  }
}
