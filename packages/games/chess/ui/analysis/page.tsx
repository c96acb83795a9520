import './page.css';
import { CopyButton, Textarea } from '@ludoteca/ui';
import { Drill, useMusic } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, useMemo, useState } from 'react';
import { NULL_MOVE } from '../../pgn/read';
import { colourOf, opponentOf, type Side, sideToMove } from '../../rules/sides';
import { arrowOf, Board } from '../board/board';
import { MoveInput } from '../board/move-input';
import { Stepper } from '../board/stepper';
import { questionAt } from '../engine/question';
import { useEngine } from '../engine/use-engine';
import { useSearch } from '../engine/use-search';
import { errorsOf } from '../review/assess';
import { Retry } from '../review/retry';
import { ReviewBar } from '../review/review-bar';
import { ReviewSummary } from '../review/summary';
import { useReview } from '../review/use-review';
import { playMoveSound, STUDY_TUNE } from '../sounds';
import { proseOf, shapesIn, withProse } from './comments';
import { BEST_LINES, EnginePanel } from './engine-panel';
import { gameTitle } from './game-title';
import { ImportButton } from './import-button';
import { LibraryButton, SaveButton } from './library';
import { MoveTree } from './move-tree';
import { StudyMenu } from './study-menu';
import { addMove, type Path, wholeLine } from './tree';
import { useLinkedMatch } from './use-linked-match';
import { useShelf } from './use-shelf';
import { type StudyControls, useStudy } from './use-study';

export default function AnalysisPage(): ReactElement {
  const t = useTranslations('games.chess.analysis');
  const study = useStudy();
  const shelf = useShelf(study);
  const { game, path } = study;
  const [bottom, setBottom] = useState<Side>(0);
  const [engineOn, setEngineOn] = useState(false);
  const [learner, setLearner] = useState<Side | null>(null);
  const engine = useEngine();
  const review = useReview(study, engine);
  useMusic(STUDY_TUNE);
  useLinkedMatch(async (linked, side) => {
    if (!(await shelf.open(linked))) return;
    setBottom(side);
    review.start(linked);
  });

  const question = useMemo(() => questionAt(game, path), [game, path]);
  const { fen } = question;
  const last = path.at(-1)?.data;
  const line = wholeLine(game, path);
  // There is one thread, and a review goes first.
  const isEngineFree = learner === null && (review.status !== 'running' || review.trouble !== undefined);
  const answer = useSearch(engine, engineOn && isEngineFree ? question : undefined, BEST_LINES);
  const best = answer.lines[0]?.line[0];
  const { comments } = last ?? game;
  const shapes = useMemo(() => [...shapesIn(comments), ...(best ? [arrowOf(best, 'paleBlue')] : [])], [comments, best]);
  const { title, detail } = gameTitle(game.headers);

  function sounded(next: Path): Path {
    if (next.length === path.length + 1) playMoveSound(next.at(-1)?.data.san ?? '');
    return next;
  }
  const play = (uci: string) => study.edited(sounded(addMove(game, path, uci)));

  const { findings } = review;
  if (findings && learner !== null) {
    return (
      <Drill items={errorsOf(findings.moves, learner)} onClose={() => setLearner(null)}>
        {(error, step) => <Retry {...{ findings, error, engine, step }} />}
      </Drill>
    );
  }
  return (
    <div className="chess-analysis">
      <header className="min-w-0 px-1 [grid-area:top]">
        <h2 className="truncate text-xl">{title || t('untitled')}</h2>
        <p className="truncate text-muted text-sm">{detail}</p>
        <ReviewBar game={game} review={review} side={bottom} onLearn={setLearner} />
      </header>
      <div data-position className="[grid-area:board]">
        <Board
          fen={fen}
          lastMove={last?.uci === NULL_MOVE ? undefined : last?.uci}
          orientation={colourOf(bottom)}
          player={colourOf(sideToMove(fen))}
          shapes={shapes}
          onMove={play}
        />
      </div>
      <div className="flex flex-col rounded-2xl border bg-surface [grid-area:panel]">
        <Stepper
          index={path.length}
          length={line.length}
          onStep={(index) => study.goTo(sounded(line.slice(0, index)))}
          onFlip={() => setBottom(opponentOf(bottom))}
        >
          <StudyMenu study={study} shelf={shelf} fen={fen} />
        </Stepper>
        <EnginePanel fen={fen} enabled={engineOn} answer={answer} onEnable={setEngineOn} onMove={play} />
        <MoveTree study={study} />
      </div>
      <div className="[grid-area:bottom]">
        <MoveInput fen={fen} onMove={play} />
      </div>
      <div data-aside className="[grid-area:aside]">
        <div className="grid grid-cols-1 gap-2 rounded-2xl border bg-surface p-3">
          <ReviewSummary study={study} review={review} onLearn={setLearner} />
          <div className="grid grid-cols-2 gap-2">
            <ImportButton onOpen={shelf.open} />
            <SaveButton shelf={shelf} />
          </div>
          <LibraryButton study={study} shelf={shelf} />
          <CopyButton size="sm" text={fen} label={t('copyFen')} />
          <CommentField key={`${study.openings} ${path.map(({ data }) => data.uci).join()}`} study={study} />
        </div>
      </div>
    </div>
  );
}

function CommentField({ study }: { study: StudyControls }): ReactElement {
  const t = useTranslations('games.chess.analysis');
  const subject = study.path.at(-1)?.data ?? study.game;
  return (
    <Textarea
      aria-label={t('comment')}
      placeholder={t('comment')}
      maxLength={5000}
      defaultValue={proseOf(subject.comments)}
      onChange={({ target }) => {
        subject.comments = withProse(subject.comments, target.value);
        study.edited();
      }}
    />
  );
}
