import { useEffect, useState } from 'react';
import type { EngineLine } from '../../bots/uci-text';
import type { Objection } from './objections';
import { type Question, withClaim } from './question';
import type { Engine } from './use-engine';

export interface Effort {
  lines: number;
  /** What follows UCI's `go`. */
  limits: string;
  /** The depth from which lines are shown while the search goes on. Without it, only the last are. */
  shownFrom?: number;
}

export interface Answer {
  /** Best first. */
  lines: readonly EngineLine[];
  isDone: boolean;
  /** Why there is no answer. */
  trouble?: Objection | 'failed';
}

const THINKING: Answer = { lines: [], isDone: false };

/**
 * What the engine makes of a position. It searches only while it is asked and has no objection, and once for each
 * position. After a failure, asking nothing and then asking again makes a new attempt.
 */
export function useSearch(engine: Engine, question: Question | undefined, effort: Effort): Answer {
  const { stockfish } = engine;
  const objection = question && engine.objectionTo(question);
  const position = objection || question?.settled ? undefined : question?.position;
  const [latest, setLatest] = useState<Answer & { position: string }>();

  useEffect(() => {
    if (!position) return;
    const searching = new AbortController();
    const { signal } = searching;
    const tell = (answer: Answer) => signal.aborted || setLatest({ ...answer, position });
    const onLines = (lines: Answer['lines']) =>
      (lines[0]?.depth ?? 0) >= (effort.shownFrom ?? Number.POSITIVE_INFINITY) && tell({ lines, isDone: false });
    stockfish.search({ ...effort, position, signal, onLines }).then(
      (lines) => tell({ lines, isDone: true }),
      () => tell({ ...THINKING, trouble: 'failed' }),
    );
    return () => {
      searching.abort();
      setLatest(undefined);
    };
  }, [stockfish, position, effort]);

  if (objection) return { ...THINKING, trouble: objection };
  if (question?.settled) return { lines: [{ score: question.settled, depth: 0, line: [] }], isDone: true };
  if (!question || !latest || latest.position !== position) return THINKING;
  return { ...latest, lines: withClaim(question, latest.lines) };
}
