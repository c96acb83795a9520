import type { Transaction } from '@ludoteca/db';
import { nameKey, Problem } from '@ludoteca/protocol';

/** How the name of a class starts when nobody chose one. */
const UNNAMED = 'Import ';
const LIVE_CLASS = { kind: 'class', archivedAt: null } as const;

/** `5 A` and `5a` are one class. */
export function classKey(name: string): string {
  return nameKey(name).replaceAll(' ', '');
}

/** Throws when several have the name, since a guess could hand pupils to the wrong teacher. */
export async function classIdNamed(db: Transaction, name: string): Promise<string | undefined> {
  const classes = await db.group.findMany({ where: LIVE_CLASS, select: { id: true, name: true } });
  const [found, another] = classes.filter((group) => classKey(group.name) === classKey(name));
  if (another) throw new Problem(409, 'class-ambiguous', 'Several classes have this name. Rename or archive one.');
  return found?.id;
}

/** The class that an earlier import of much the same list made, or began to make; or else a name for a new one. */
export async function unnamedClassFor(db: Transaction, realNames: readonly string[]): Promise<string> {
  const listed = new Set(realNames.map(nameKey));
  const classes = await db.group.findMany({
    where: { ...LIVE_CLASS, name: { startsWith: UNNAMED } },
    select: {
      name: true,
      memberships: { where: { user: { pupil: true } }, select: { user: { select: { realName: true } } } },
    },
    orderBy: { id: 'desc' },
  });
  const same = classes.find(({ memberships }) => {
    const shared = memberships.filter(({ user }) => listed.has(nameKey(user.realName ?? ''))).length;
    return shared === memberships.length || shared > realNames.length / 2;
  });
  if (same) return same.name;
  const today = UNNAMED + new Date().toISOString().slice(0, 10);
  for (let number = 1; ; number++) {
    const name = number === 1 ? today : `${today} (${number})`;
    if (!classes.some((group) => group.name === name)) return name;
  }
}
