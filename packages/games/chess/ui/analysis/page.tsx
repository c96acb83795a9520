import './page.css';
import type { DrawShape } from '@lichess-org/chessground/draw';
import { CopyButton, Textarea } from '@ludoteca/ui';
import { useMusic } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, useMemo, useState } from 'react';
import { NULL_MOVE } from '../../pgn/read';
import { fenOf } from '../../rules/fen';
import { colourOf, opponentOf, type Side, sideToMove } from '../../rules/sides';
import { Board, squaresOf } from '../board/board';
import { MoveInput } from '../board/move-input';
import { Stepper } from '../board/stepper';
import { playMoveSound, STUDY_TUNE } from '../sounds';
import { proseOf, shapesIn, withProse } from './comments';
import { EnginePanel, useEvaluation } from './engine-panel';
import { gameTitle } from './game-title';
import { ImportButton } from './import-button';
import { LibraryButton, SaveButton } from './library';
import { MoveTree } from './move-tree';
import { Review } from './review';
import { StudyMenu } from './study-menu';
import { addMove, type Path, positionAt, wholeLine } from './tree';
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
  useMusic(STUDY_TUNE);
  useLinkedMatch(async (linked, side) => {
    if (await shelf.open(linked)) setBottom(side);
  });

  const fen = useMemo(() => fenOf(positionAt(game, path)), [game, path]);
  const last = path.at(-1)?.data;
  const line = wholeLine(game, path);
  const evaluation = useEvaluation(fen, engineOn);
  const best = engineOn ? evaluation.data?.line[0] : undefined;
  const { comments } = last ?? game;
  const shapes = useMemo((): DrawShape[] => {
    const [orig, dest] = best ? squaresOf(best) : [];
    return [...shapesIn(comments), ...(orig ? [{ orig, dest, brush: 'paleBlue' }] : [])];
  }, [comments, best]);
  const { title, detail } = gameTitle(game.headers);

  function sounded(next: Path): Path {
    if (next.length === path.length + 1) playMoveSound(next.at(-1)?.data.san ?? '');
    return next;
  }
  const play = (uci: string) => study.edited(sounded(addMove(game, path, uci)));

  return (
    <div className="chess-analysis">
      <header className="min-w-0 px-1 [grid-area:top]">
        <h2 className="truncate text-xl">{title || t('untitled')}</h2>
        <p className="truncate text-muted text-sm">{detail}</p>
      </header>
      <div className="[grid-area:board]">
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
        <EnginePanel fen={fen} enabled={engineOn} evaluation={evaluation} onEnable={setEngineOn} />
        <MoveTree study={study} />
      </div>
      <div className="[grid-area:bottom]">
        <MoveInput fen={fen} onMove={play} />
      </div>
      <div data-aside className="[grid-area:aside]">
        <div className="grid grid-cols-1 gap-2 rounded-2xl border bg-surface p-3">
          <div className="grid grid-cols-2 gap-2">
            <ImportButton onOpen={shelf.open} />
            <SaveButton shelf={shelf} />
          </div>
          <LibraryButton study={study} shelf={shelf} />
          <CopyButton size="sm" text={fen} label={t('copyFen')} />
          <Review key={study.openings} study={study} />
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
