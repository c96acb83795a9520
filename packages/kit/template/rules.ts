import { defineGame, refuse, z } from 'ludoteca/kit';

// Tic-tac-toe, to be turned into your game. A cell holds the seat that marked it, or null.
const board = z.object({ cells: z.array(z.int().nullable()) });
const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));

export default defineGame({
  id: 'my-game',
  action: z.object({ cell: z.int().min(0).max(8) }),
  viewSchema: board,

  setUp: (): z.infer<typeof board> => ({ cells: Array(9).fill(null) }),
  legalActions: ({ cells }) => cells.flatMap((owner, cell) => (owner === null ? [{ cell }] : [])),
  apply({ cells }, { cell }, { seat }) {
    if (cells[cell] !== null) return refuse('taken', 'Choose an empty cell.');
    return { cells: cells.with(cell, seat) };
  },
  outcome({ cells }) {
    const winner = [0, 1].find((seat) => LINES.some((line) => line.every((cell) => cells[cell] === seat)));
    if (winner !== undefined) return { winner, reason: 'line' };
    return cells.includes(null) ? null : { winner: null };
  },

  messages: {
    en: {
      name: 'My game',
      tagline: 'Three in a row',
      description: 'Crosses and noughts, on a board of nine cells.',
      rules: 'Take turns to mark an empty cell. Whoever first has three in a row, column or diagonal wins.',
      refusals: { taken: 'That cell is taken.' },
      outcomes: { line: 'Three in a row.' },
      cell: 'Cell {number}: {owner, select, 0 {cross} 1 {nought} other {empty}}',
    },
  },
});
