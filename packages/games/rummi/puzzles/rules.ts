import { isRefusal, type PuzzleRules } from '@ludoteca/engine';
import * as z from 'zod';
import { judgePlay } from '../rules/judge';
import { playSchema, tableSchema, tilesSchema } from '../rules/schemas';
import type { Table } from '../rules/sets';
import { faceOf, type Tile, without } from '../rules/tiles';

/** A player who has opened, and can go out in this turn. */
export interface RackPuzzle {
  table: Table;
  rack: readonly Tile[];
  /** One of the tables that hold the whole rack. */
  answer: Table;
}

export interface PuzzleView {
  table: Table;
  rack: readonly Tile[];
  /** The tiles on the table that came from the rack. */
  laid: readonly Tile[];
}

export interface PuzzleAction {
  type: 'play';
  table: Table;
}

export const puzzleRules: PuzzleRules<RackPuzzle, RackPuzzle & PuzzleView, PuzzleAction, PuzzleView> = {
  data: z.object({ table: tableSchema, rack: tilesSchema.min(1), answer: tableSchema }),
  action: playSchema,
  identify: ({ table, rack }) => `${table.map(spell).sort().join('|')}/${spell(rack)}`,
  start: (puzzle) => ({ ...puzzle, laid: [] }),
  view: ({ table, rack, laid }) => ({ table, rack, laid }),
  answer: ({ answer }) => ({ type: 'play', table: answer }),

  step(state, { table }) {
    const play = judgePlay({ table: state.table, rack: state.rack, opened: true }, table);
    if (isRefusal(play)) return play;
    const rack = without(state.rack, play.laid);
    return { verdict: rack.length === 0 ? 'solved' : 'wrong', state: { ...state, ...play, rack } };
  },
};

function spell(tiles: readonly Tile[]): string {
  return tiles.map(faceOf).sort().join(' ');
}
