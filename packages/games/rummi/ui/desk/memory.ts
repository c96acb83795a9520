import * as z from 'zod';
import type { Piece } from '../../rules/drafts';
import type { Arrangement } from './desk';

const KEY = 'ludoteca.rummi.arrangements';
const KEPT_MATCHES = 5;
const KEPT_STEPS = 20;

const place = z.int().min(0).max(200);
const piece = z.custom<Piece>((value) => typeof value === 'string');
const layout = z.array(z.object({ piece, row: place, column: place }));
const storedSchema = z.object({
  version: z.literal(1),
  matches: z.array(
    z.object({
      id: z.string(),
      round: z.int(),
      turn: z.int(),
      fewestColumns: place,
      columns: place,
      table: layout,
      committed: layout,
      racks: z.record(z.string(), layout),
      drawn: z.record(z.string(), z.array(piece)),
      steps: z.array(z.object({ table: layout, rack: layout })),
    }),
  ),
});

function readAll(): (Arrangement & { id: string })[] {
  try {
    return storedSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? '')).matches;
  } catch {
    return [];
  }
}

/** How this browser last had a match arranged, so that a reload undoes neither a sorted rack nor half a turn. */
export function recall(matchId: string): Arrangement | null {
  return readAll().find(({ id }) => id === matchId) ?? null;
}

export function remember(id: string, arrangement: Arrangement): void {
  const { round, turn, fewestColumns, columns, table, committed, racks, drawn } = arrangement;
  // The first step is the start of the turn, so it always stays.
  const steps = arrangement.steps.filter((_, index, all) => index === 0 || index >= all.length - KEPT_STEPS);
  const latest = { id, round, turn, fewestColumns, columns, table, committed, racks, drawn, steps };
  const matches = [latest, ...readAll().filter((match) => match.id !== id)].slice(0, KEPT_MATCHES);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, matches }));
  } catch {
    // Storage may be full or switched off. Only the arrangement is lost: the match is on the server.
  }
}
