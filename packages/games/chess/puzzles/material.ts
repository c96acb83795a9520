import type { Chess } from 'chessops/chess';
import { type Color, ROLES, type Role } from 'chessops/types';
import { opposite } from 'chessops/util';

/** In pawns. */
const WORTH: Readonly<Record<Role, number>> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

/** How many pawns' worth this side is ahead. */
export function leadOf({ board }: Chess, colour: Color): number {
  const extra = (role: Role) => board.pieces(colour, role).size() - board.pieces(opposite(colour), role).size();
  return ROLES.reduce((lead, role) => lead + WORTH[role] * extra(role), 0);
}
