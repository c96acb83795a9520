import type { ChildNode } from 'chessops/pgn';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { Fragment, type ReactElement } from 'react';
import { signOf } from '../../pgn/glyphs';
import type { PgnMove } from '../../pgn/read';
import { MoveButton } from '../board/move-button';
import { moveNumberAt, plyOf, useMoveText } from '../board/move-text';
import { proseOf } from './comments';
import { pathTo } from './tree';
import type { StudyControls } from './use-study';

export function MoveTree({ study }: { study: StudyControls }): ReactElement {
  const t = useTranslations('games.chess');
  const { game } = study;
  return (
    <section data-move-list aria-label={t('board.moves')} className="wrap-anywhere overflow-y-auto p-2 leading-7">
      <Prose comments={game.comments} />
      <Line study={study} choices={game.moves.children} firstPly={plyOf(game.startFen)} isMain />
      {game.moves.children.length === 0 && <p className="p-3 text-center text-muted">{t('analysis.empty')}</p>}
    </section>
  );
}

interface LineProps {
  study: StudyControls;
  /** The line's first move, and then the alternatives to it. */
  choices: readonly ChildNode<PgnMove>[];
  firstPly: number;
  isMain?: boolean;
}

function Line({ study, choices, firstPly, isMain }: LineProps): ReactElement {
  const text = useMoveText();
  const parts: ReactElement[] = [];
  let isInterrupted = true;
  for (let siblings = choices, ply = firstPly; siblings[0]; siblings = siblings[0].children, ply++) {
    const node = siblings[0];
    const { san, nags = [], comments, startingComments } = node.data;
    const variations = siblings
      .slice(1)
      .map((variation, order) => ({ variation, key: `${order}${variation.data.uci}` }));
    parts.push(
      <Fragment key={ply}>
        <Prose comments={startingComments} />
        <MoveButton
          current={study.path.at(-1) === node}
          label={`${moveNumberAt(ply)} ${text.spoken(san)}`}
          className={clsx('px-1', isMain ? 'font-extrabold' : 'font-semibold')}
          onClick={() => study.goTo(pathTo(study.game, node))}
        >
          {(isInterrupted || ply % 2 === 0) && <span className="mr-0.5 font-medium">{moveNumberAt(ply)}</span>}
          {text.written(san)}
          {nags.map(signOf).join('')}
        </MoveButton>
        <Prose comments={comments} />
        {variations.map(({ variation, key }) => (
          <div key={key} className="my-0.5 ml-1 border-l-2 pl-1.5 text-sm leading-6">
            <Line study={study} choices={[variation]} firstPly={ply} />
          </div>
        ))}
      </Fragment>,
    );
    isInterrupted = variations.length > 0 || proseOf(comments) !== '';
  }
  return <>{parts}</>;
}

function Prose({ comments }: { comments?: readonly string[] }): ReactElement | null {
  const prose = proseOf(comments);
  return prose ? <span className="px-1 text-muted text-sm">{prose}</span> : null;
}
