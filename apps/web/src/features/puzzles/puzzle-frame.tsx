'use client';

import type { PuzzleUi } from '@ludoteca/ui/game';
import { notFound } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { type Back, GameBar } from '../games/game-bar';
import { useGameText } from '../games/game-text';
import { gameStyle } from '../games/look';
import { WithGameUi } from '../games/with-game-ui';

interface PuzzleFrameProps {
  game: string;
  title: string;
  /** To the page of puzzles, unless given. */
  back?: Back;
  children(Screen: PuzzleUi['Screen']): ReactNode;
}

/** The page around a puzzle: the game's colour and bar, and its code. */
export function PuzzleFrame({ game, title, back, children }: PuzzleFrameProps): ReactElement {
  const t = useTranslations('puzzles');
  const name = useGameText().name(game);
  return (
    <div style={gameStyle(game)} className="flex flex-1 flex-col">
      <WithGameUi game={game}>
        {(ui) => (
          <GameBar
            game={game}
            ui={ui}
            back={back ?? { href: '/puzzles', label: t('title') }}
            status={
              <span className="truncate">
                <span className="short-bar:sr-only">{name} · </span>
                {title}
              </span>
            }
          >
            {ui.puzzle ? children(ui.puzzle.Screen) : notFound()}
          </GameBar>
        )}
      </WithGameUi>
    </div>
  );
}
