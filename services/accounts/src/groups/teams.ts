import type { Group, Transaction } from '@ludoteca/db';
import { type Joining, Problem } from '@ludoteca/protocol';
import { DAY_MS, limitRate, notFound, type UserCard, WordFilter } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { notForPupils } from './access';
import { editGroup, type GroupEdit } from './edit';
import { createGroup } from './groups';

const MAX_TEAMS_LED = 5;
const FOUNDINGS = { max: 10, perSeconds: DAY_MS / 1000, of: 'new teams' };

interface Words {
  name?: string;
  description?: string;
}

export function ensureTeam({ kind }: Group): void {
  if (kind !== 'team') throw notFound('team');
}

/** The whole club reads a team's name and description, so they are held to the rules of its chat. */
export async function ensureFitToShow(
  { kit }: Accounts,
  author: UserCard,
  { name, description }: Words,
): Promise<void> {
  if (name === undefined && description === undefined) return;
  if ((author.mutedUntil ?? 0) > Date.now()) throw new Problem(403, 'muted', 'You are muted for a while.');
  const filter = WordFilter.of((await kit.switches.get()).filteredWords);
  if ((name && filter.refusesName(name)) || (description && filter.mask(description) !== description)) {
    throw new Problem(422, 'words-refused', 'The club does not allow some of these words.');
  }
}

/** So that nobody can pass a team off as another. It holds its lock until the transaction ends. */
export async function ensureNameFree(tx: Transaction, name: string, ownId = ''): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended('team names', 0))`;
  const taken = await tx.$queryRaw<unknown[]>`
    SELECT 1 FROM accounts.groups WHERE kind = 'team' AND lower(name) = lower(${name}) AND id <> ${ownId}`;
  if (taken.length > 0) throw new Problem(409, 'team-name-taken', 'Another team has this name.');
}

/** Gives the new team's id. */
export async function foundTeam(
  accounts: Accounts,
  caller: UserCard,
  { joining, ...words }: Required<Words> & { joining: Joining },
): Promise<string> {
  const { kit } = accounts;
  if (caller.pupil) throw notForPupils();
  if (!(await kit.switches.get()).teams) throw new Problem(403, 'teams-off', 'In this club only admins make teams.');
  await ensureFitToShow(accounts, caller, words);
  await limitRate(kit.redis, caller.id, FOUNDINGS);
  const { id } = await accounts.db.$transaction(async (tx) => {
    await ensureNameFree(tx, words.name);
    const led = await tx.membership.count({ where: { userId: caller.id, role: 'leader', group: { kind: 'team' } } });
    if (led >= MAX_TEAMS_LED) throw new Problem(409, 'too-many-teams', `You can lead ${MAX_TEAMS_LED} teams.`);
    const team = await createGroup(tx, caller, { ...words, kind: 'team' });
    return tx.group.update({
      where: { id: team.id },
      data: { settings: { joining }, memberships: { create: { userId: caller.id, role: 'leader' } } },
    });
  });
  await editGroup(accounts, id, (edit) => edit.touchEveryone());
  return id;
}

export async function closeTeam(edit: GroupEdit, actor: UserCard): Promise<void> {
  const { id, name } = edit.group;
  ensureTeam(edit.group);
  await edit.touchEveryone();
  await edit.tx.group.delete({ where: { id } });
  await edit.audit(actor, { action: 'group.close-team', details: { name } });
}
