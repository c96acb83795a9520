import type { Round, RoundPairing, Swiss } from './swiss';

/** Plays a tournament with random results, forfeits and absences, until it is over or `pair` finds no round. */
export function playSwiss(
  plan: { players: number; rounds: number; seed: number },
  pair: (swiss: Swiss) => RoundPairing | null,
): Swiss {
  let state = plan.seed;
  const roll = (sides: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
  const players = Array.from({ length: plan.players }, (_, index) => ({ number: index + 1, rounds: [] as Round[] }));
  const swiss: Swiss = { players, roundsPlayed: 0, totalRounds: plan.rounds, firstColour: 'white' };
  const record = (number: number, round: Round): unknown => players[number - 1]?.rounds.push(round);

  for (; swiss.roundsPlayed < plan.rounds; swiss.roundsPlayed++) {
    for (const { number } of players) if (roll(20) === 0) record(number, { type: 'absence', points: roll(3) / 2 });
    const round = pair(swiss);
    if (!round) break;
    if (round.bye) record(round.bye, { type: 'bye', points: 1 });
    for (const [white, black] of round.pairs) {
      const type = roll(20) === 0 ? 'forfeit' : 'game';
      const points = type === 'game' ? roll(3) / 2 : roll(2);
      record(white, { type, opponent: black, colour: 'white', points });
      record(black, { type, opponent: white, colour: 'black', points: 1 - points });
    }
  }
  return swiss;
}

/** A row for each player, such as `4w1 2b= 3w+ U H`: opponent, colour and result, or a bye's letter as in a TRF file. */
export function crosstable(rows: readonly string[]): Swiss {
  const players = rows.map((row, index) => ({ number: index + 1, rounds: (row.match(/\S+/g) ?? []).map(roundOf) }));
  const roundsPlayed = Math.min(...players.map(({ rounds }) => rounds.length));
  return { players, roundsPlayed, totalRounds: null, firstColour: 'white' };
}

function roundOf(cell: string): Round {
  if (cell === 'U') return { type: 'bye', points: 1 };
  if (cell.length === 1) return { type: 'absence', points: 'ZHF'.indexOf(cell) / 2 };
  const meeting = { opponent: Number.parseInt(cell, 10), colour: cell.includes('w') ? 'white' : 'black' } as const;
  if (/[+-]$/.test(cell)) return { ...meeting, type: 'forfeit', points: cell.endsWith('+') ? 1 : 0 };
  return { ...meeting, type: 'game', points: '0=1'.indexOf(cell.slice(-1)) / 2 };
}
