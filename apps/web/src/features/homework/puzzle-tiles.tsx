'use client';

import type { PuzzleChoice } from '@ludoteca/protocol';
import { ButtonLink, Card } from '@ludoteca/ui';
import type { GameUi } from '@ludoteca/ui/game';
import { Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { WithGameUi } from '../games/with-game-ui';
import { usePuzzleFacts } from '../puzzles/facts';
import { PuzzlePicture } from '../puzzles/puzzle-picture';
import { puzzleLink } from './marks';

interface PuzzleTilesProps {
  game: string;
  puzzles: readonly PuzzleChoice[];
  /** What goes beside a puzzle's number. */
  corner(at: number, puzzle: PuzzleChoice): ReactNode;
}

/** The puzzles of some homework as its leader sees them, each with a link to try it. */
export function PuzzleTiles(props: PuzzleTilesProps): ReactElement {
  return <WithGameUi game={props.game}>{(ui) => <Tiles {...props} ui={ui} />}</WithGameUi>;
}

function Tiles({ game, ui, puzzles, corner }: PuzzleTilesProps & { ui: GameUi }): ReactElement {
  const t = useTranslations('homework');
  const factsOf = usePuzzleFacts(game);
  return (
    <ol aria-label={t('puzzles')} className="grid grid-cols-2 gap-3 sm:grid-cols-3 md:grid-cols-4 lg:grid-cols-5">
      {puzzles.map((puzzle, at) => (
        <li key={puzzle.id} className="grid">
          <Card flush className="flex flex-col gap-1.5 p-2">
            <div className="flex items-center justify-between gap-2 pl-1">
              <b className="text-lg">{at + 1}</b>
              {corner(at, puzzle)}
            </div>
            <PuzzlePicture game={game} ui={ui} view={puzzle.view} />
            <p className="flex-1 px-1 text-muted text-sm leading-tight">{factsOf(puzzle)}</p>
            <ButtonLink href={puzzleLink(at)} prefetch={false} variant="secondary" icon={<Play />}>
              {t('try')}
            </ButtonLink>
          </Card>
        </li>
      ))}
    </ol>
  );
}
