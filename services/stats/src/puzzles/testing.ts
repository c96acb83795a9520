import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildGame } from '@ludoteca/catalog/build';
import { mirrorGames, storeBuild, withGamesLocked } from '@ludoteca/catalog/store';
import type { AttemptReply, Problem, PuzzleAttempt, StepReply } from '@ludoteca/protocol';
import type { TestPlayer, TestStats } from '../testing';

const rulesOf = (id: string): string => `import { defineGame, z } from 'ludoteca/kit';
export default defineGame({
  id: '${id}',
  action: z.object({}),
  setUp: () => ({}),
  legalActions: () => [{}],
  apply: (state) => state,
  outcome: () => ({ winner: 0 }),
});`;

/** Puzzle `n` is rated `n`. Its answer is to say twice `n` and then thrice, of either sign. Zero is against the rules. */
const serverOf = (supply: string): string => `import { refuse, serverOf, z } from 'ludoteca/kit';
import game from './rules';
const puzzle = (n) => ({ data: { n, answers: [2 * n, 3 * n] }, rating: n, themes: ['tables'] });
export default { ...serverOf(game), puzzles: {
  data: z.object({ n: z.int(), answers: z.array(z.int()) }),
  action: z.int(),
  identify: ({ n }) => String(n),
  start: (data) => ({ ...data, said: [] }),
  view: ({ n, said }) => ({ n, said }),
  answer: ({ answers, said }) => answers[said.length],
  step(state, number) {
    if (number === 0) return refuse('zero', 'Say a number.');
    const next = { ...state, said: [...state.said, number] };
    if (Math.abs(number) !== state.answers[state.said.length]) return { verdict: 'wrong', state: next };
    return next.said.length === 2 ? { verdict: 'solved', state: next } : { verdict: 'right', state: next, via: [state] };
  },
  ${supply}
} };`;

/**
 * Installs or updates a game of times tables, whose puzzles are those numbers or else are generated, up to about 2000.
 * `overrides` is source text for members of its puzzle rules.
 */
export async function installTables({ kit }: TestStats, id: string, numbers?: number[], overrides = ''): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'tables-'));
  const supply = numbers
    ? `list: () => ${JSON.stringify(numbers)}.map(puzzle)`
    : 'generate: ({ rating, random }) => puzzle(Math.min(rating, 2000) - 140 + random.int(280))';
  writeFileSync(join(folder, 'package.json'), '{}');
  writeFileSync(join(folder, 'rules.ts'), rulesOf(id));
  writeFileSync(join(folder, 'server.ts'), serverOf(`${supply}, ${overrides}`));
  const built = await buildGame(folder, { screen: false }).finally(() => rmSync(folder, { recursive: true }));
  await withGamesLocked(kit.config.DATABASE_URL, (db) => storeBuild(db, built));
  const { listeners, answerTo } = await mirrorGames(kit.config.DATABASE_URL, kit.redis);
  while ((await kit.redis.llen(answerTo)) < listeners) await sleep(10);
}

export function numberOf({ view }: Pick<PuzzleAttempt, 'view'>): number {
  return (view as { n: number }).n;
}

export function say(
  { client }: TestPlayer,
  { attempt: { id, turn } }: AttemptReply,
  action: unknown,
): Promise<StepReply> {
  return client.puzzles.step({ id, turn, action });
}

export async function solve(player: TestPlayer, reply: AttemptReply): Promise<StepReply> {
  const n = numberOf(reply.attempt);
  return say(player, await say(player, reply, 2 * n), 3 * n);
}

/** A refusal's status and cause, or `ok`. */
export function refusalOf(call: Promise<unknown>): Promise<string> {
  return call.then(
    () => 'ok',
    ({ status, code, reason }: Problem) => `${status} ${reason ?? code}`,
  );
}
