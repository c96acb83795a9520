import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { PgnGame } from '../../pgn/read';
import { addMove, wholeLine } from '../analysis/tree';
import type { StudyControls } from '../analysis/use-study';
import { isClosure } from '../engine/objections';
import { questionAt } from '../engine/question';
import type { Engine } from '../engine/use-engine';
import { type Answer, useSearch } from '../engine/use-search';
import { type AssessedMove, REVIEW_EFFORT, verdictOn } from './assess';
import { type Findings, findingsOf, keepFindings, keptFindings } from './findings';

/** The glyphs from ! to ?!, by which an annotator has already judged a move. */
const LAST_JUDGING_NAG = 6;

export interface Review {
  /** Undefined until a review of the main line as it now stands has begun. */
  findings?: Findings;
  status: 'idle' | 'running' | 'stopped' | 'done';
  /** What holds up a review that is running. */
  trouble: Answer['trouble'];
  /** Starts from the first move. */
  start(game: PgnGame): void;
  stop(): void;
  resume(): void;
}

/** Has the engine go through the main line a position at a time, and marks each error with the move that was better. */
export function useReview(study: StudyControls, engine: Engine): Review {
  const [latest, setFindings] = useState(() => keptFindings(study.game));
  // A review that a reload cut short waits to be continued.
  const [isStopped, setStopped] = useState(true);
  useEffect(() => latest && keepFindings(latest), [latest]);
  const findings = latest && isOfMainLine(latest, study.game) ? latest : undefined;
  const isDone = findings && findings.verdicts.length > findings.line.length;
  const status = !findings ? 'idle' : isDone ? 'done' : isStopped ? 'stopped' : 'running';

  const question = useMemo(
    () =>
      findings && status === 'running'
        ? questionAt(findings.game, findings.line.slice(0, findings.verdicts.length))
        : undefined,
    [findings, status],
  );
  const { lines, isDone: isAnswered, trouble } = useSearch(engine, question, REVIEW_EFFORT);
  const isHeldUp = trouble === 'failed' || isClosure(trouble ?? null);

  const record = useEffectEvent((fen: string) => {
    if (!findings) return;
    const next = findingsOf(findings.game, findings.line, [...findings.verdicts, verdictOn(fen, lines)]);
    const last = next.moves[findings.moves.length];
    if (last?.judgement) study.annotate(() => mark(findings, last));
    setFindings(next);
  });
  const canRecord = isAnswered || (trouble !== undefined && !isHeldUp);
  useEffect(() => {
    if (!question || !canRecord) return;
    // In a task of its own, or React would take a run of positions that need no search for an endless loop.
    const timer = setTimeout(record, 0, question.fen);
    return () => clearTimeout(timer);
  }, [question, canRecord]);

  return {
    findings,
    status,
    trouble: isHeldUp ? trouble : undefined,
    start(game) {
      const line = wholeLine(game, []);
      setFindings(line.length > 0 ? findingsOf(game, line, []) : undefined);
      setStopped(false);
    },
    stop: () => setStopped(true),
    resume: () => setStopped(false),
  };
}

function isOfMainLine({ game, line }: Findings, shown: PgnGame): boolean {
  const main = wholeLine(shown, []);
  return game === shown && line.every((node, ply) => node === main[ply]);
}

function mark({ game, line }: Findings, { ply, before, judgement }: AssessedMove): void {
  const data = line[ply]?.data;
  if (!data || !judgement || !before.best) return;
  addMove(game, line.slice(0, ply), before.best);
  if (!data.nags?.some((nag) => nag <= LAST_JUDGING_NAG)) data.nags = [judgement.nag, ...(data.nags ?? [])];
}
