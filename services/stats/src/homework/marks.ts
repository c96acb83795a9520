import type { PuzzleAttempt as AttemptRow, Homework as HomeworkRow, Transaction } from '@ludoteca/db';
import type { Homework, HomeworkMark } from '@ludoteca/protocol';

type Marked = Pick<AttemptRow, 'homeworkId' | 'userId' | 'puzzleId' | 'first' | 'everSolved' | 'endedAt'>;
type Marks = Homework['marks'];

/** What some people have made of some homework. */
export class MarkBook {
  /** By user and puzzle, on whatever occasion. */
  private constructor(private readonly attempts: ReadonlyMap<string, Marked[]>) {}

  static async open(db: Transaction, homework: readonly HomeworkRow[], userIds: string[]): Promise<MarkBook> {
    const attempts = await db.puzzleAttempt.findMany({
      where: { puzzleId: { in: homework.flatMap(({ puzzleIds }) => puzzleIds) }, userId: { in: userIds } },
      select: { homeworkId: true, userId: true, puzzleId: true, first: true, everSolved: true, endedAt: true },
    });
    const filed = new Map<string, Marked[]>();
    for (const attempt of attempts) {
      const key = [attempt.userId, attempt.puzzleId].join();
      filed.set(key, [...(filed.get(key) ?? []), attempt]);
    }
    return new MarkBook(filed);
  }

  marks({ id, puzzleIds, dueAt }: HomeworkRow, userId: string): Marks {
    return puzzleIds.map((puzzleId) => {
      const all = this.attempts.get([userId, puzzleId].join()) ?? [];
      const attempt = all.find(({ homeworkId }) => homeworkId === id);
      return { mark: markOf(attempt, all), late: (attempt?.endedAt ?? dueAt) > dueAt };
    });
  }

  isDone(homework: HomeworkRow, userId: string): boolean {
    return this.marks(homework, userId).every(({ mark }) => mark !== 'untried' && mark !== 'started');
  }

  describe(homework: HomeworkRow, userId: string): Homework {
    const { setAt, dueAt } = homework;
    return { ...homework, setAt: setAt.toISOString(), dueAt: dueAt.toISOString(), marks: this.marks(homework, userId) };
  }
}

function markOf(attempt: Marked | undefined, all: readonly Marked[]): HomeworkMark {
  if (!attempt) return 'untried';
  const { endedAt } = attempt;
  if (endedAt === null) return 'started';
  // Failing it as the daily puzzle, say, showed the solution just as well.
  const wasShown = all.some((other) => other.first === 'failed' && other.endedAt !== null && other.endedAt <= endedAt);
  if (!wasShown) return 'solved';
  return attempt.everSolved ? 'corrected' : 'failed';
}
