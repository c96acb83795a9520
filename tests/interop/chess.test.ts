import { spawnSync } from 'node:child_process';
import { fastRandom, seedFrom } from '@ludoteca/engine';
import { runArena } from '@ludoteca/engine/arena';
import { beforeAll, describe, expect, test } from 'vitest';
import { readPgn } from '../../packages/games/chess/pgn/read';
import { gameOfMatch, writePgn } from '../../packages/games/chess/pgn/write';
import chess from '../../packages/games/chess/rules';
import { sideToMove } from '../../packages/games/chess/rules/sides';
import { TestTable } from '../../packages/games/chess/rules/test-table';
import { createServer } from '../../packages/games/chess/server';
import { program } from './programs';

describe('Stockfish', () => {
  let server;
  beforeAll(async () => {
    server = createServer(await program('stockfish'));
  });

  test.each(['standard', 'chess960'])('plays whole %s games as a bot, with either colour', async (variant) => {
    const plan = {
      game: chess,
      server,
      bots: ['engine', 'beginner'],
      games: 2,
      seed: 1,
      options: { variant },
      budgetMs: 50,
    };
    expect(await runArena(plan)).toMatchObject({ wins: [2, 0], faults: [0, 0] });
  });

  test('follows a game in which both sides have castled', async () => {
    const table = new TestTable({ fen: 'r3k3/pppp3p/8/8/8/8/8/Q3K2R w Kq - 0 1' }).play('O-O O-O-O Qxa7 h6');
    const action = await server.bots.engine.choose({ view: table.view(0), seat: 0, now: 0, budgetMs: 100 });
    expect(action).toEqual({ type: 'move', uci: 'a7a8' });
  });

  test('evaluates positions for the analysis board', async () => {
    const fens = ['r6k/6pp/7N/8/2Q5/8/8/6K1 w - - 0 1', 'r3k3/8/8/8/8/8/8/4K3 w - - 0 1'];
    const [mating, lost] = (await server.tasks.evaluate.run({ fens })).evaluations;
    expect(mating).toMatchObject({
      engine: expect.stringContaining('Stockfish'),
      score: { mate: 2 },
      line: ['c4g8', 'a8g8', 'h6f7'],
    });
    expect(lost.score.mate ?? lost.score.centipawns).toBeLessThan(0);
  });
});

describe('pgn-extract', () => {
  let path;
  beforeAll(async () => {
    path = await program('pgn-extract');
  });

  function throughExtract(pgn) {
    const { stdout, stderr } = spawnSync(path, ['-s'], { input: pgn, encoding: 'utf8' });
    expect(stderr).toBe('');
    return [...readPgn(stdout)];
  }

  function randomMatch(options, seed) {
    const table = new TestTable({ ...options, clock: { initial: 600, increment: 2 } }, { seed: seedFrom(seed) });
    const random = fastRandom(seed);
    while (!table.state.end) {
      const seat = sideToMove(table.state.fen);
      table.now += random.int(3000);
      table.act(seat, { type: 'move', uci: random.pick(table.view(seat).legalMoves) });
    }
    return table;
  }

  test.each([{}, { variant: 'chess960' }, { fen: 'r3k2r/1P6/8/8/8/8/6p1/R3K2R b KQkq - 3 30' }])(
    'reads back matches played with %j',
    (options) => {
      const tables = [1, 2, 3, 4, 5].map((seed) => randomMatch(options, seed));
      const facts = { event: 'Test', site: 'Ludoteca', createdAt: 0, names: ['Núria "N"', 'Biel'] };
      const games = tables.map((table) =>
        gameOfMatch(table.view(), { ...facts, outcome: table.match.standing.outcome }),
      );
      const readings = throughExtract(games.map(writePgn).join('\n'));
      expect(readings.map(({ fen }) => fen)).toEqual(tables.map(({ state }) => state.fen));
      expect([...readings[0].game.moves.mainline()][0].comments).toEqual(['[%clk 0:10:00]']);
    },
  );

  test('reads back an annotated import', () => {
    const [{ game }] = readPgn(
      '{Intro} 1. e4!? {Obertura} (1. d4 -- 2. c4 (2. Cf3 +-)) e5 2. Cf3 Cc6 3. Ab5 Cf6 4. 0-0 1-0',
    );
    expect(throughExtract(writePgn(game))[0].game).toEqual({ ...game, headers: expect.any(Map) });
  });
});
