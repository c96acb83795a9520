import type { Board } from 'chessops/board';
import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { PieceIcon } from '../board/piece-icon';

const POINTS = [
  ['queen', 9],
  ['rook', 5],
  ['bishop', 3],
  ['knight', 3],
  ['pawn', 1],
] as const;

interface MaterialProps {
  board: Board;
  colour: Color;
  /** Names the colour while there are no pieces to show. */
  named: boolean;
}

/** The pieces that a side has won and not given back in kind, and its lead in pawns. */
export function Material({ board, colour, named }: MaterialProps): ReactElement {
  const t = useTranslations('games.chess');
  const surplus = POINTS.map(([role, points]) => {
    const count = board.pieces(colour, role).size() - board.pieces(opposite(colour), role).size();
    return { role, count, points: count * points };
  });
  const lead = surplus.reduce((sum, { points }) => sum + points, 0);
  const won = surplus.filter(({ count }) => count > 0);
  const icons = won.flatMap(({ role, count }) =>
    Array.from({ length: count }, (_, copy) => ({ role, key: role + copy })),
  );
  return (
    <span className="flex h-5 items-center gap-1.5">
      {named && <span className={won.length > 0 ? 'sr-only' : undefined}>{t(`colours.${colour}`)}</span>}
      {won.length > 0 && (
        <span
          role="img"
          aria-label={won.map(({ role, count }) => `${count} × ${t(`pieces.${role}`)}`).join(', ')}
          className="isolate flex rounded-md bg-[#d9bf97] pr-1.5"
        >
          {icons.map(({ role, key }) => (
            <PieceIcon key={key} color={opposite(colour)} role={role} className="-mr-1.5 size-5" />
          ))}
        </span>
      )}
      {lead > 0 && <span className="font-bold tabular-nums">+{lead}</span>}
    </span>
  );
}
