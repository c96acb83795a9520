'use client';

import type { PuzzleChoice } from '@ludoteca/protocol';
import { useTranslations } from 'next-intl';
import { useGameText } from '../games/game-text';

/** A puzzle's rating and themes, in a line. A theme that the game has no name for is left out. */
export function usePuzzleFacts(game: string): (puzzle: Pick<PuzzleChoice, 'rating' | 'themes'>) => string {
  const t = useTranslations('puzzles');
  const text = useGameText();
  return ({ rating, themes }) =>
    [t('level', { rating }), ...themes.flatMap((theme) => text.find(game, `puzzles.themes.${theme}`) ?? [])].join(
      ' · ',
    );
}
