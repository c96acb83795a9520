'use client';

import type { PuzzleUi } from '@ludoteca/ui/game';
import { notFound } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import type { Back } from '../games/game-bar';
import { GameFrame } from '../games/game-frame';
import { useGameText } from '../games/game-text';

interface PuzzleFrameProps {
  game: string;
  title: string;
  /** To the page of puzzles, unless given. */
  back?: Back;
  children(Screen: PuzzleUi['Screen']): ReactNode;
}

/** The page around a puzzle, which is not found if the game has none. */
export function PuzzleFrame({ game, title, back, children }: PuzzleFrameProps): ReactElement {
  const t = useTranslations('puzzles');
  const name = useGameText().name(game);
  const heading = (
    <>
      <span className="short-bar:sr-only">{name} · </span>
      {title}
    </>
  );
  return (
    <GameFrame game={game} title={heading} back={back ?? { href: '/puzzles', label: t('title') }}>
      {(ui) => (ui.puzzle ? children(ui.puzzle.Screen) : notFound())}
    </GameFrame>
  );
}
