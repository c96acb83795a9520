import '@lichess-org/chessground/assets/chessground.base.css';
import '@lichess-org/chessground/assets/chessground.cburnett.css';
import './board.css';
import type { Piece } from 'chessops/types';
import clsx from 'clsx';
import { createElement, type ReactElement } from 'react';

/** One of the board's pieces, for use outside it. chessground's sheet draws only its own `piece` element. */
export function PieceIcon({ color, role, className }: Piece & { className: string }): ReactElement {
  return (
    <span aria-hidden className={clsx('chess-piece cg-wrap shrink-0', className)}>
      {createElement('piece', { className: `${color} ${role}` })}
    </span>
  );
}
