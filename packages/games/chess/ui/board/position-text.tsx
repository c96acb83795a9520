import type { Chess } from 'chessops/chess';
import { COLORS, ROLES } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

/** The board for a screen reader: each side's pieces, from the king down. */
export function PositionText({ position: { board, turn } }: { position: Chess }): ReactElement {
  const t = useTranslations('games.chess');
  return (
    <section aria-label={t('board.label')} className="sr-only">
      {COLORS.map((colour) => {
        const pieces = ROLES.toReversed().flatMap((role) =>
          [...board.pieces(colour, role)].map((square) => `${t(`pieces.${role}`)} ${makeSquare(square)}`),
        );
        return <p key={colour}>{`${t(`colours.${colour}`)}: ${pieces.join(', ')}.`}</p>;
      })}
      <p>{t(`board.toMove.${turn}`)}</p>
    </section>
  );
}
