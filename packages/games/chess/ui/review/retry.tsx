import type { Tone } from '@ludoteca/ui';
import { DrillPanel, type DrillStep, Extras, Stage } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { writtenMoves } from '../../pgn/history';
import { colourOf } from '../../rules/sides';
import { arrowOf, Board } from '../board/board';
import { MoveInput } from '../board/move-input';
import { moveNumberAt, plyOf, useMoveText } from '../board/move-text';
import { type Question, questionAfter } from '../engine/question';
import type { Engine } from '../engine/use-engine';
import { type Answer, useSearch } from '../engine/use-search';
import { playMoveSound } from '../sounds';
import { type AssessedMove, isAsGood, REVIEW_EFFORT, verdictOn } from './assess';
import type { Findings } from './findings';

/** How long a move that will not do stays on the board. */
const TAKE_BACK_MS = 900;

interface Try {
  uci: string;
  /** The position that it leads to. */
  question: Question;
  result?: 'right' | 'same' | 'worse' | Answer['trouble'];
  isTakenBack?: boolean;
}

interface RetryProps {
  findings: Findings;
  error: AssessedMove;
  engine: Engine;
  step: DrillStep;
}

/** The position before an error, to find a better move in. The engine judges any move but its own and the one played. */
export function Retry({ findings, error, engine, step }: RetryProps): ReactElement {
  const t = useTranslations('games.chess');
  const text = useMoveText();
  const { before, played, side } = error;
  const history = findings.line.slice(0, error.ply).map(({ data }) => data.uci);
  const [latest, setTry] = useState<Try>();
  const tried = step.outcome === 'shown' ? undefined : latest;
  const onBoard = tried?.isTakenBack ? undefined : tried;
  const sanOf = (uci = '') => writtenMoves(before.fen, [uci])[0]?.san ?? '';

  function conclude(attempt: Try, result: Try['result']): void {
    setTry({ ...attempt, result });
    if (result === 'right') step.settle('found');
  }
  function play(uci: string): void {
    playMoveSound(sanOf(uci));
    const known = uci === before.best ? 'right' : uci === played ? 'same' : undefined;
    conclude({ uci, question: questionAfter(findings.game.startFen, [...history, uci]) }, known);
  }

  const { lines, isDone, trouble } = useSearch(engine, tried?.result ? undefined : tried?.question, REVIEW_EFFORT);
  const judge = useEffectEvent(() => {
    if (!tried) return;
    const after = verdictOn(tried.question.fen, lines);
    conclude(tried, trouble ?? (after && isAsGood(tried.uci, before, after) ? 'right' : 'worse'));
  });
  useEffect(() => {
    if (isDone || trouble) judge();
  }, [isDone, trouble]);
  useEffect(() => {
    if (!onBoard?.result || onBoard.result === 'right') return;
    const timer = setTimeout(setTry, TAKE_BACK_MS, { ...onBoard, isTakenBack: true });
    return () => clearTimeout(timer);
  }, [onBoard]);

  function feedback(): [Tone, string] {
    const [move, best] = [text.written(sanOf(tried?.uci ?? played)), text.written(sanOf(before.best))];
    if (step.outcome === 'shown') return ['accent', t('retry.answer', { best })];
    if (!tried) {
      const facts = { move: moveNumberAt(plyOf(before.fen)) + move, side: colourOf(side) };
      return ['neutral', t('retry.ask', { ...facts, judgement: error.judgement?.id ?? '' })];
    }
    const { uci, result } = tried;
    if (!result) return ['neutral', t('retry.checking', { move })];
    if (result === 'right') return ['success', t(uci === before.best ? 'retry.best' : 'retry.asGood', { move, best })];
    if (result === 'same' || result === 'worse') return ['danger', t(`retry.${result}`, { move })];
    return ['warning', t(`engine.${result}`)];
  }
  const [tone, message] = feedback();
  const isOpen = !onBoard && !step.outcome;
  const answer = step.outcome === 'shown' && before.best ? [arrowOf(before.best, 'green')] : [];

  return (
    <Stage
      aside={
        <>
          <DrillPanel step={step} tone={tone}>
            {message}
          </DrillPanel>
          <Extras>
            <MoveInput fen={isOpen ? before.fen : null} onMove={play} />
          </Extras>
        </>
      }
    >
      <div className="w-[100cqmin]">
        <Board
          fen={onBoard?.question.fen ?? before.fen}
          lastMove={onBoard?.uci ?? history.at(-1)}
          orientation={colourOf(side)}
          player={isOpen ? colourOf(side) : undefined}
          shapes={onBoard ? [] : [arrowOf(played, 'paleRed'), ...answer]}
          onMove={play}
        />
      </div>
    </Stage>
  );
}
