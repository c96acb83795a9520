import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import { isFaceUp, type Piece } from '../rules/drafts';
import { colourOf, isJoker, numberOf } from '../rules/tiles';

export type Text = ReturnType<typeof useTranslations>;

export function useText(): Text {
  return useTranslations('games.rummi');
}

/** Names a tile for a screen reader. */
export function usePieceName(): (piece: Piece) => string {
  const t = useText();
  return useCallback(
    (piece) => {
      if (!isFaceUp(piece)) return t('tiles.faceDown');
      return isJoker(piece) ? t('tiles.joker') : t(`tiles.${colourOf(piece)}`, { number: numberOf(piece) });
    },
    [t],
  );
}
