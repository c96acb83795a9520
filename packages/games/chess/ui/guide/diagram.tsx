import { makeSquare, parseSquare } from 'chessops/util';
import type { ReactElement } from 'react';
import { positionOf } from '../../rules/fen';
import { PieceIcon } from '../board/piece-icon';
import { usePreferences } from '../preferences';

interface DiagramProps {
  fen: string;
  label: string;
  /** Marks where the piece on this square may go. */
  from?: string;
  /** Puts Black at the bottom. */
  flipped?: boolean;
}

/** From a8 to h1, as a page is read. */
const SQUARES = Array.from({ length: 64 }, (_, index) => index ^ 56);

export function Diagram({ fen, label, from = '', flipped = false }: DiagramProps): ReactElement {
  const [{ theme }] = usePreferences();
  const position = positionOf(fen);
  const origin = parseSquare(from);
  const targets = origin === undefined ? undefined : position.dests(origin);
  return (
    <div role="img" aria-label={label} data-theme-name={theme} className="chess-board isolate">
      <div className="chess-squares grid aspect-square grid-cols-8 grid-rows-8 overflow-hidden shadow-card">
        {(flipped ? SQUARES.toReversed() : SQUARES).map((square) => {
          const piece = position.board.get(square);
          const isMarked = square === origin || (piece && targets?.has(square));
          return (
            <div
              key={makeSquare(square)}
              className={`grid place-items-center ${isMarked ? 'bg-[rgb(var(--hint)/0.4)]' : ''}`}
            >
              {piece && <PieceIcon {...piece} className="size-full" />}
              {!piece && targets?.has(square) && <span className="size-2/5 rounded-full bg-[rgb(var(--hint)/0.65)]" />}
            </div>
          );
        })}
      </div>
    </div>
  );
}
