import type { DraftRules } from '@ludoteca/engine';
import { isValidTable } from './judge';
import { draftSchema } from './schemas';
import type { Table } from './sets';
import { type RummiState, seatToPlay } from './state';
import type { Tile } from './tiles';

export interface Draft {
  table: Table;
  laid: readonly Tile[];
  held: readonly Tile[];
}

/** A tile from someone else's rack. Its number tells it from the others of that turn, and says nothing more. */
export type FaceDown = `?${number}`;
export type Piece = Tile | FaceDown;

export interface DraftView {
  table: readonly (readonly Piece[])[];
  held: readonly Piece[];
}

export function isFaceUp(piece: Piece): piece is Tile {
  return piece[0] !== '?';
}

export const drafts: DraftRules<RummiState, Draft> = {
  schema: draftSchema,

  view({ phase, round }, seat, draft, viewer): DraftView | null {
    if (phase !== 'turn' || seat !== seatToPlay(round)) return null;
    const known = new Set([...round.table.flat(), ...(viewer === seat ? (round.racks[seat] ?? []) : [])]);
    // Whether the player really holds a tile changes nothing here, or a forged draft could probe the other racks.
    const order = [...draft.laid, ...draft.table.flat()];
    const show = (tile: Tile): Piece => (known.has(tile) ? tile : `?${order.indexOf(tile)}`);
    const unseen = new Set(draft.table.flat());
    const held = draft.held.filter((tile) => unseen.has(tile)).map(show);
    const table = draft.table.map((set) => set.filter((tile) => unseen.delete(tile)).map(show));
    const keepsTable = round.table.flat().every((tile) => draft.table.some((set) => set.includes(tile)));
    return keepsTable ? { table: table.filter((set) => set.length > 0), held } : null;
  },

  note: (_state, _seat, draft) => ({ valid: isValidTable(draft.table) }),
};

/** Reads what `drafts.note` left in a timeout entry. A turn without a draft left the table as it was. */
export function leftTableInvalid(note: unknown): boolean {
  return typeof note === 'object' && note !== null && 'valid' in note && note.valid === false;
}
