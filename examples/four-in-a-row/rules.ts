import { defineGame, refuse, z } from 'ludoteca/kit';

export const COLUMNS = 7;
export const ROWS = 6;
const TO_WIN = 4;
const DIRECTIONS: readonly Place[] = [
  { column: 1, row: 0 },
  { column: 0, row: 1 },
  { column: 1, row: 1 },
  { column: 1, row: -1 },
];

const place = z.object({ column: z.int(), row: z.int().describe('From the bottom') });
export type Place = z.infer<typeof place>;

const board = z.object({
  columns: z.array(z.array(z.int())).describe('From the left, the seat of each disc from the bottom up'),
  last: place.nullable(),
  line: z.array(place).describe('The winning discs, once there are any'),
});
export type Board = z.infer<typeof board>;

/** How many of a seat's discs lie next to a place, going one way. */
function runFrom(columns: Board['columns'], from: Place, seat: number, right: number, up: number): number {
  for (let length = 0; ; length++) {
    const column = from.column + (length + 1) * right;
    const row = from.row + (length + 1) * up;
    if (column < 0 || row < 0 || columns[column]?.[row] !== seat) return length;
  }
}

/** The discs that make four or more in a row with the one just dropped. Bots ask this thousands of times a turn. */
function lineThrough(columns: Board['columns'], last: Place, seat: number): Place[] {
  for (const { column: right, row: up } of DIRECTIONS) {
    const behind = runFrom(columns, last, seat, -right, -up);
    const length = behind + 1 + runFrom(columns, last, seat, right, up);
    if (length < TO_WIN) continue;
    return Array.from({ length }, (_, at) => ({
      column: last.column + (at - behind) * right,
      row: last.row + (at - behind) * up,
    }));
  }
  return [];
}

const DROPS = Array.from({ length: COLUMNS }, (_, column) => ({ column }));

/** The columns played so far, after which the seat to act can force a win. */
const PUZZLES = [
  '006422135322220',
  '0033065354220362',
  '6532224100035443',
  '3666444444',
  '13441066664443222',
  '2244444222',
  '0064444654136624',
  '444200666544430',
  '36620344422',
];

export default defineGame({
  id: 'four-in-a-row',
  action: z.object({ column: z.int().min(0).lt(COLUMNS) }),
  viewSchema: board,

  setUp: (): Board => ({ columns: DROPS.map(() => []), last: null, line: [] }),
  legalActions: ({ columns }) => DROPS.filter(({ column }) => columns[column]?.length !== ROWS),
  apply({ columns }, { column }, { seat }) {
    const discs = columns[column] ?? [];
    if (discs.length === ROWS) return refuse('column-full', 'Choose a column that has room.');
    const last = { column, row: discs.length };
    return { columns: columns.with(column, [...discs, seat]), last, line: lineThrough(columns, last, seat) };
  },
  outcome({ columns, line: [first] }) {
    if (first) return { winner: columns[first.column]?.[first.row] ?? null, reason: 'four' };
    return columns.every((discs) => discs.length === ROWS) ? { winner: null, reason: 'full' } : null;
  },

  puzzles: PUZZLES.map((drops) => ({ after: [...drops].map((column) => ({ column: Number(column) })) })),
});
