import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { GameCommand } from '@ludoteca/engine';
import * as z from 'zod';
import { bestPlay } from '../bots/solver';
import { takeFromBox } from '../rules/deal';
import { FACES, type Face, faceOf } from '../rules/tiles';
import { LONGEST_LINE, linesOf } from './lines';

const spelling = (text: string): string => (/^\s*j\s*$/i.test(text) ? 'J' : text.trim().toLowerCase());
const notATile = (input: unknown): string =>
  `is ${JSON.stringify(input)?.slice(0, 20)}, which is not a tile: write k, b, g or r and a number from 1 to 13, or J`;

const face = z.preprocess(
  (input) => (typeof input === 'string' ? spelling(input) : input),
  z.enum(FACES, { error: ({ input }) => notATile(input) }),
);
const faces = z.array(face, 'must be a list of tiles');
const question = z.object(
  {
    table: z.array(faces, 'must be a list of sets'),
    rack: faces,
    opened: z.boolean('must be true or false'),
  },
  'must be one object, with table, rack and opened',
);

export interface Answer {
  placed: number;
  table: Face[][];
}

/** Throws an error that names the cause when the line is not a position. */
function solveLine(line: string): Answer {
  if (line.length > LONGEST_LINE) throw new Error(`it is longer than ${LONGEST_LINE} characters`);
  const parsed = question.safeParse(parseJson(line));
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues as [z.core.$ZodIssue];
    throw new Error(`${z.core.toDotPath(path) || 'it'} ${message}`);
  }
  const { table, racks } = takeFromBox({ table: parsed.data.table, racks: [parsed.data.rack] });
  const play = bestPlay({ table, rack: racks.flat(), opened: parsed.data.opened });
  return { placed: play?.laid.length ?? 0, table: (play?.table ?? table).map((set) => set.map(faceOf)) };
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new Error(`it is not JSON (${(error as Error).message}); write each position on one line`);
  }
}

/** Answers every line as it arrives. A bad one gets `{error}`, so that answers stay in step, and fails the whole. */
export async function solveAll(input: AsyncIterable<string>, write: (line: string) => unknown): Promise<void> {
  let lineNumber = 0;
  let firstFault: string | undefined;
  let faults = 0;
  for await (const line of linesOf(input)) {
    lineNumber++;
    if (line.trim() === '') continue;
    let reply: Answer | { error: string };
    try {
      reply = solveLine(line.trim());
    } catch (error) {
      reply = { error: `line ${lineNumber}: ${(error as Error).message}` };
      firstFault ??= reply.error;
      faults++;
    }
    await write(JSON.stringify(reply));
  }
  if (firstFault) throw new Error(faults > 1 ? `${firstFault} (the first of ${faults} bad lines)` : firstFault);
}

async function open(file: string): Promise<AsyncIterable<Uint8Array>> {
  const stats = await stat(file).catch(() => null);
  if (!stats || stats.isDirectory()) throw new Error(`There is no file ${file}.`);
  return createReadStream(file);
}

export const solveCommand: GameCommand = {
  usage: 'solve [file]',
  description:
    'Find the turn that lays most rack tiles. Reads lines of {table, rack, opened} from the file or standard input, ' +
    'and writes a line {placed, table} for each',
  run: async ([file], _, host) =>
    solveAll(
      host.decodeStream(file && file !== '-' ? await open(file) : process.stdin),
      (line) => process.stdout.write(`${line}\n`) || once(process.stdout, 'drain'),
    ),
};
