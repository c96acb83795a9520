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

/** The discs that make four or more in a row with the one just dropped. */
function lineThrough(columns: Board['columns'], last: Place, seat: number): Place[] {
  const runFrom = (step: Place, sign: number): Place[] => {
    const run: Place[] = [];
    for (let far = sign; ; far += sign) {
      const [column, row] = [last.column + far * step.column, last.row + far * step.row];
      if (columns[column]?.[row] !== seat) return run;
      run.push({ column, row });
    }
  };
  const others = DIRECTIONS.map((step) => [...runFrom(step, 1), ...runFrom(step, -1)]);
  const winning = others.filter((run) => run.length + 1 >= TO_WIN);
  return winning.length > 0 ? [last, ...winning.flat()] : [];
}

const DROPS = Array.from({ length: COLUMNS }, (_, column) => ({ column }));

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
});
