import type { Game, QueueMode } from '@ludoteca/engine';

const USUAL_DAYS_PER_TURN = 3;

/** Gives a turn game its rated mode over days: the default options, and the fewest seats that make a contest. */
export function withDailyMode(game: Game): Game {
  const count = Math.max(2, game.seats.min);
  if (game.kind !== 'turn' || count > game.seats.max) return game;
  const seats = { min: count, max: count };
  const daily: QueueMode = { id: 'daily', seats, options: {}, rated: true, daysPerTurn: USUAL_DAYS_PER_TURN };
  return { ...game, modes: [...game.modes.filter(({ id }) => id !== daily.id), daily] };
}
