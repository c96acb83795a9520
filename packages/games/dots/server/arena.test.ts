import { runArena } from '@ludoteca/engine/arena';
import { expect, test } from 'vitest';
import dots from '../rules';
import server from '.';

test('the arena runs a real-time game, and reports after each match', async () => {
  const idler = { start: () => ({ input: () => 0 }) };
  const progress = [];
  const report = await runArena({
    game: dots,
    server: { bots: { ...server.bots, idler } },
    bots: ['idler', 'runner'],
    games: 4,
    seed: 1,
    onProgress: ({ games }) => progress.push(games),
  });
  expect(report).toMatchObject({ games: 4, wins: [0, 4], ties: 0, meanRounds: 1, reasons: { time: 4 } });
  expect(progress).toEqual([1, 2, 3, 4]);
});
