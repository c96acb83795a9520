import { api, type PuzzleChoice, timeSchema } from '@ludoteca/protocol';
import {
  type App,
  type Caller,
  classesOf,
  DAY_MS,
  ensureClass,
  ensureNotArchived,
  fromNow,
  type GroupWithMembers,
  groupRunBy,
  notFound,
  pageOf,
  readCursor,
  roleIn,
  rollOf,
  runsGroup,
  serve,
} from '@ludoteca/service-kit';
import * as z from 'zod';
import { attemptOn } from '../puzzles/deal';
import type { Puzzles } from '../puzzles/puzzles';
import type { Opened } from '../puzzles/stock';
import { MarkBook } from './marks';
import { describeHomework, findHomework, homeworkFor, mayRead } from './reading';
import { changeHomework, drawFor, removeHomework, setHomework } from './setting';

const OVERDUE_DAYS_LISTED = 30;

const cursorSchema = z.object({ setAt: timeSchema, id: z.string() });

export function serveHomework(app: App, puzzles: Puzzles): void {
  const { db, kit, stock } = puzzles;

  async function classRunBy(caller: Caller, id: string): Promise<GroupWithMembers> {
    const group = await groupRunBy(kit, caller, id);
    ensureClass(group);
    ensureNotArchived(group);
    return group;
  }

  async function puzzleOf(game: string, id: string): Promise<Opened> {
    await kit.switches.ensureOn(game);
    const [puzzle] = await stock.open(game, [id]);
    if (!puzzle) throw notFound('puzzle');
    return puzzle;
  }

  serve(app, api.homework.choices, async ({ caller, params: { id, game }, query }) => {
    const group = await classRunBy(caller, id);
    await kit.switches.ensureOn(game);
    return { puzzles: (await drawFor(puzzles, group, game, query)).map(choiceOf) };
  });

  serve(app, api.homework.preview, async ({ caller, params: { id, game, puzzleId } }) => {
    ensureClass(await groupRunBy(kit, caller, id));
    return attemptOn(puzzles, caller, await puzzleOf(game, puzzleId), 'practice');
  });

  serve(app, api.homework.set, async ({ caller, params, body }) => {
    const group = await classRunBy(caller, params.id);
    await kit.switches.ensureOn(body.game);
    return describeHomework(db, caller, await setHomework(puzzles, group, body));
  });

  serve(app, api.homework.change, async ({ caller, params, body }) => {
    const homework = await homeworkFor(db, caller, params.id);
    const group = await classRunBy(caller, homework.groupId);
    return describeHomework(db, caller, await changeHomework(puzzles, group, homework, body));
  });

  serve(app, api.homework.remove, async ({ caller, params }) => {
    const homework = await homeworkFor(db, caller, params.id);
    await removeHomework(puzzles, await classRunBy(caller, homework.groupId), homework);
  });

  serve(app, api.homework.results, async ({ caller, params }) => {
    const homework = await homeworkFor(db, caller, params.id);
    const { game, groupId, puzzleIds } = homework;
    const roll = await rollOf(kit, await groupRunBy(kit, caller, groupId));
    const book = await MarkBook.open(db, [homework], idsOf(roll));
    return {
      // Marks outlive a game's code.
      puzzles: puzzles.catalog.get(game)?.server.puzzles ? (await stock.open(game, puzzleIds)).map(choiceOf) : [],
      members: roll.map(({ id, name, pupil }) => ({
        userId: id,
        name,
        realName: pupil?.realName,
        marks: book.marks(homework, id),
      })),
    };
  });

  serve(app, api.homework.ofGroup, async ({ caller, params: { id: groupId }, query: { cursor, limit } }) => {
    if (!mayRead(caller, groupId)) throw notFound('group');
    const roll = runsGroup(caller, groupId) ? idsOf(await rollOf(kit, await groupRunBy(kit, caller, groupId))) : null;
    const last = readCursor(cursorSchema, cursor);
    const older = last && { OR: [{ setAt: { lt: last.setAt } }, { setAt: last.setAt, id: { lt: last.id } }] };
    const found = await findHomework(db, {
      where: { groupId, ...older },
      orderBy: [{ setAt: 'desc' }, { id: 'desc' }],
      take: limit + 1,
    });
    const { rows, nextCursor } = pageOf(found, limit, ({ setAt, id }) => ({ setAt, id }));
    const book = await MarkBook.open(db, rows, [caller.id, ...(roll ?? [])]);
    const homework = rows.map((row) => ({
      ...book.describe(row, caller.id),
      ...(roll && { progress: { done: roll.filter((id) => book.isDone(row, id)).length, of: roll.length } }),
    }));
    return { homework, nextCursor };
  });

  serve(app, api.homework.mine, async ({ caller }) => {
    const groupIds = classesOf(caller).filter((id) => roleIn(caller, id) === 'member');
    const rows = await findHomework(db, {
      where: { groupId: { in: groupIds }, dueAt: { gt: fromNow(-OVERDUE_DAYS_LISTED * DAY_MS) } },
      orderBy: [{ dueAt: 'asc' }, { setAt: 'asc' }],
    });
    const book = await MarkBook.open(db, rows, [caller.id]);
    return { homework: rows.map((row) => book.describe(row, caller.id)) };
  });

  serve(app, api.homework.get, async ({ caller, params }) =>
    describeHomework(db, caller, await homeworkFor(db, caller, params.id)),
  );

  serve(app, api.homework.start, async ({ caller, params: { id, puzzleId } }) => {
    const { game, puzzleIds } = await homeworkFor(db, caller, id);
    if (!puzzleIds.includes(puzzleId)) throw notFound('puzzle');
    return attemptOn(puzzles, caller, await puzzleOf(game, puzzleId), { homeworkId: id });
  });
}

function choiceOf({ id, rules, start, rating, themes }: Opened): PuzzleChoice {
  return { id, view: rules.view(start), rating, themes };
}

function idsOf(users: readonly { id: string }[]): string[] {
  return users.map(({ id }) => id);
}
