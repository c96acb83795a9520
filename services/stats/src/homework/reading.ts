import type { Homework as HomeworkRow, Prisma, Transaction } from '@ludoteca/db';
import type { Homework } from '@ludoteca/protocol';
import { type Caller, notFound, roleIn, runsGroup } from '@ludoteca/service-kit';
import { MarkBook } from './marks';

/** Homework as it stands now, without any puzzle that its game has retired since. */
export async function findHomework(
  db: Transaction,
  query: Pick<Prisma.HomeworkFindManyArgs, 'where' | 'orderBy' | 'take'>,
): Promise<HomeworkRow[]> {
  const found = await db.homework.findMany(query);
  const ids = found.flatMap(({ puzzleIds }) => puzzleIds);
  const retired = await db.puzzle.findMany({ where: { id: { in: ids }, retired: true }, select: { id: true } });
  const isKept = (id: string): boolean => !retired.some((puzzle) => puzzle.id === id);
  return found.map((homework) => ({ ...homework, puzzleIds: homework.puzzleIds.filter(isKept) }));
}

export function mayRead(caller: Caller, groupId: string): boolean {
  return roleIn(caller, groupId) !== null || runsGroup(caller, groupId);
}

/** It exists only for those in its class, and for admins. */
export async function homeworkFor(db: Transaction, caller: Caller, id: string): Promise<HomeworkRow> {
  const [homework] = await findHomework(db, { where: { id } });
  if (!homework || !mayRead(caller, homework.groupId)) throw notFound('homework');
  return homework;
}

export async function describeHomework(db: Transaction, caller: Caller, homework: HomeworkRow): Promise<Homework> {
  return (await MarkBook.open(db, [homework], [caller.id])).describe(homework, caller.id);
}
