import type { PuzzleAttempt as AttemptRow, Homework as HomeworkRow, Transaction } from '@ludoteca/db';
import type { Homework, HomeworkMark } from '@ludoteca/protocol';

type Marked = Pick<AttemptRow, 'homeworkId' | 'userId' | 'puzzleId' | 'first' | 'everSolved' | 'endedAt'>;
type Marks = Homework['marks'];

/** What some people have made of some homework. */
export class MarkBook {
  private constructor(private readonly attempts: ReadonlyMap<string, Marked>) {}

  static async open(db: Transaction, homework: readonly HomeworkRow[], userIds: string[]): Promise<MarkBook> {
    const attempts = await db.puzzleAttempt.findMany({
      where: { homeworkId: { in: homework.map(({ id }) => id) }, userId: { in: userIds } },
      select: { homeworkId: true, userId: true, puzzleId: true, first: true, everSolved: true, endedAt: true },
    });
    return new MarkBook(new Map(attempts.map((one) => [[one.homeworkId, one.userId, one.puzzleId].join(), one])));
  }

  marks({ id, puzzleIds, dueAt }: HomeworkRow, userId: string): Marks {
    return puzzleIds.map((puzzleId) => {
      const attempt = this.attempts.get([id, userId, puzzleId].join());
      return { mark: markOf(attempt), late: (attempt?.endedAt ?? dueAt) > dueAt };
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

function markOf(attempt: Marked | undefined): HomeworkMark {
  if (!attempt) return 'untried';
  if (attempt.first === null) return 'started';
  if (attempt.first === 'solved') return 'solved';
  return attempt.everSolved ? 'corrected' : 'failed';
}
