import { expect, test } from 'vitest';
import { readPgn } from '../../pgn/read';
import { writePgn } from '../../pgn/write';
import { proseOf, withProse } from './comments';
import { addMove, canPromote, deleteFrom, pathTo, promote, wholeLine } from './tree';

const gameOf = (pgn) => [...readPgn(pgn)][0].game;
const movetext = (game) => writePgn(game).split('\n\n')[1].trim();

test('a known move is followed, and a new one becomes a variation that can be promoted', () => {
  const game = gameOf('1. e4 e5');
  const path = addMove(game, addMove(game, [], 'e2e4'), 'c7c5');
  expect(movetext(game)).toBe('1. e4 e5 ( 1... c5 ) *');
  expect(pathTo(game, path[1])).toEqual(path);
  expect(canPromote(game, path)).toBe(true);
  promote(game, path);
  expect(movetext(game)).toBe('1. e4 c5 ( 1... e5 ) *');
});

test('no edit brings a null move into the main line', () => {
  const game = gameOf('1. e4 (1. d4 -- 2. c4)');
  expect(canPromote(game, [game.moves.children[1]])).toBe(false);
  deleteFrom(game, wholeLine(game, []));
  expect(movetext(game)).toBe('1. d4 *');
});

test("rewriting a comment keeps the move's clock", () => {
  const comments = withProse(['Old words [%clk 0:01:00]'], 'New} words');
  expect([comments, proseOf(comments)]).toEqual([['New words', '[%clk 0:01:00]'], 'New words']);
});

test('a game played on to mate is exported with its new result and length, and its other tags', () => {
  const [{ game }] = readPgn('[Annotator "Núria"]\n[PlyCount "3"]\n\n1. f3 e5 2. g4 1-0');
  addMove(game, wholeLine(game, []), 'd8h4');
  const [{ tags }] = readPgn(writePgn(game));
  expect(Object.fromEntries(tags)).toMatchObject({ Annotator: 'Núria', PlyCount: '4', Result: '0-1' });
});
