import { createHeader, newSeed, policyOf } from '@ludoteca/engine';
import { expect, test } from 'vitest';
import { loadGame } from './index';

const [ann, bob] = ['ann', 'bob'].map((userId) => ({ type: 'user', userId }));
const bot = { type: 'bot', bot: 'any' };
const clock = (initial) => ({ clock: { initial, increment: 0 } });

test.each([
  ['chess', clock(300), [ann, bob], ['live', 'forfeits', 'nobody', true]],
  ['chess', clock(3 * 3600), [ann, bob], ['live', 'forfeits', 'nobody', true]],
  ['chess', clock(86_400), [ann, bob], ['days', 'waits', 'nobody', false]],
  ['chess', clock(300), [ann, bot], ['live', 'waits', 'nobody', false]],
  ['chess', { clock: null }, [ann, bob], ['untimed', 'waits', 'nobody', false]],
  ['rummi', {}, [ann, bob], ['live', 'forfeits', 'players', true]],
  ['dots', {}, [ann, bob], ['live', 'forfeits', 'nobody', true]],
  ['dots', {}, [ann, bot], ['live', 'waits', 'players', false]],
])('a header of version 1, for %s with %j, gets its policy derived', async (id, options, seats, expected) => {
  const game = await loadGame(id);
  const header = createHeader(game, { version: 1, options, seats, seed: newSeed() });
  const { pace, absence, pause, holdsPlayers } = policyOf(game, header);
  expect([pace, absence, pause, holdsPlayers]).toEqual(expected);
});
