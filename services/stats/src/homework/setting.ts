import { randomUUID } from 'node:crypto';
import type { Homework as HomeworkRow } from '@ludoteca/db';
import { type api, type JobData, Problem } from '@ludoteca/protocol';
import { fromNow, type GroupWithMembers, isAhead, notFound } from '@ludoteca/service-kit';
import type * as z from 'zod';
import { today } from '../puzzles/days';
import type { Wanted } from '../puzzles/nearest';
import type { Puzzles } from '../puzzles/puzzles';
import type { Opened } from '../puzzles/stock';

type Terms = z.output<typeof api.homework.set.body>;
type Level = Pick<Wanted, 'count' | 'rating'>;

/** The same terms again within this time are a double tap, or a request whose reply was lost. */
const REPEAT_MS = 30_000;

const pupilsOf = ({ members }: GroupWithMembers): string[] =>
  members.filter(({ role }) => role === 'member').map(({ userId }) => userId);

/** Near a rating, new to everyone in this class, and not today's puzzle. */
export async function drawFor(
  { db, stock }: Puzzles,
  group: GroupWithMembers,
  game: string,
  level: Level,
): Promise<Opened[]> {
  const earlier = await db.homework.findMany({ where: { groupId: group.id, game }, select: { puzzleIds: true } });
  const daily = await db.dailyPuzzle.findMany({ where: { game, day: today() } });
  const except = [...earlier.flatMap(({ puzzleIds }) => puzzleIds), ...daily.map(({ puzzleId }) => puzzleId)];
  const fresh = await stock.draw(game, { ...level, except, unseenBy: pupilsOf(group) });
  if (fresh.length === level.count) return fresh;
  // A game with few puzzles repeats some.
  const rest = { ...level, count: level.count - fresh.length, except: fresh.map(({ id }) => id) };
  return [...fresh, ...(await stock.draw(game, rest))].sort((a, b) => a.rating - b.rating);
}

async function puzzleIdsFor(
  puzzles: Puzzles,
  group: GroupWithMembers,
  { game, puzzles: asked }: Terms,
): Promise<string[]> {
  if (Array.isArray(asked)) {
    const ids = [...new Set(asked)];
    if ((await puzzles.stock.open(game, ids)).length < ids.length) throw notFound('puzzle');
    return ids;
  }
  const ids = (await drawFor(puzzles, group, game, asked)).map(({ id }) => id);
  if (ids.length === asked.count) return ids;
  throw new Problem(409, 'too-few-puzzles', `This game has only ${ids.length}.`, { values: { count: ids.length } });
}

function futureDate(time: string): Date {
  const date = new Date(time);
  if (!isAhead(date)) throw new Problem(400, 'due-in-past', 'The due date must be in the future.');
  return date;
}

export async function setHomework(puzzles: Puzzles, group: GroupWithMembers, terms: Terms): Promise<HomeworkRow> {
  const fields = { groupId: group.id, game: terms.game, title: terms.title, dueAt: futureDate(terms.dueAt) };
  const puzzleIds = await puzzleIdsFor(puzzles, group, terms);
  const isChosen = Array.isArray(terms.puzzles);
  return puzzles.outbox.transaction(async (tx, addJob) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`homework:${group.id}`}))`;
    const recent = await tx.homework.findMany({ where: { ...fields, setAt: { gt: fromNow(-REPEAT_MS) } } });
    const repeated = recent.find(({ puzzleIds: ids }) =>
      isChosen ? ids.join() === puzzleIds.join() : ids.length === puzzleIds.length,
    );
    if (repeated) return repeated;
    const homework = await tx.homework.create({ data: { id: randomUUID(), ...fields, puzzleIds, setAt: new Date() } });
    await addJob('notice.sent', noticeOf(group, homework));
    return homework;
  });
}

export function changeHomework(
  { outbox }: Puzzles,
  group: GroupWithMembers,
  before: HomeworkRow,
  { title = before.title, dueAt: time }: { title?: string; dueAt?: string },
): Promise<HomeworkRow> {
  const isMoved = time !== undefined && Date.parse(time) !== before.dueAt.getTime();
  const change = { title, ...(isMoved && { dueAt: futureDate(time) }) };
  return outbox.transaction(async (tx, addJob) => {
    const [after] = await tx.homework.updateManyAndReturn({ where: { id: before.id }, data: change });
    if (!after) throw notFound('homework');
    if (isAhead(after.dueAt)) await addJob('notice.sent', noticeOf(group, after));
    return { ...after, puzzleIds: before.puzzleIds };
  });
}

export function removeHomework({ outbox }: Puzzles, group: GroupWithMembers, homework: HomeworkRow): Promise<void> {
  return outbox.transaction(async (tx, addJob) => {
    await tx.homework.deleteMany({ where: { id: homework.id } });
    await addJob('notice.sent', { ...noticeOf(group, homework), news: null });
  });
}

function noticeOf(group: GroupWithMembers, homework: HomeworkRow): JobData<'notice.sent'> {
  const { id, groupId, game, title, dueAt } = homework;
  return {
    userIds: pupilsOf(group),
    subject: `homework:${id}`,
    news: { type: 'homework', homeworkId: id, groupId, game, title, dueAt: dueAt.toISOString() },
    at: Date.now(),
  };
}
