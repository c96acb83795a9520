import type { Puzzle } from '@ludoteca/engine';
import type { PuzzleLine } from './line';
import rows from './own.json';
import { type Traits, traitsOf } from './traits';

const EASIEST = 400;

/** The puzzles that `make/main.ts` made. */
export function ownPuzzles(): Puzzle<PuzzleLine>[] {
  return rows.map((row) => {
    const [fen = '', moves = ''] = row.split(',');
    const data = { fen, moves: moves.split(' ') };
    const traits = traitsOf(data);
    return { data, rating: estimateRating(traits), themes: themesOf(traits) };
  });
}

/** The weights are a least-squares fit to Lichess's ratings. It has no pieces simply left hanging: theirs is a guess. */
export function estimateRating(traits: Traits): number {
  const terms: [weight: number, amount: number | boolean][] = [
    [120, traits.length > 1],
    [270, traits.length > 2],
    [150, traits.length > 3],
    [290, Math.min(traits.quietMoves, 2)],
    [68, Math.min(traits.temptations, 10)],
    [-580, traits.mates],
    [-220, traits.forks],
    [-240, traits.promotes],
    [-115, traits.opensWithCheck],
    [-800, takesHangingPiece(traits)],
  ];
  return Math.max(
    EASIEST,
    terms.reduce((rating, [weight, amount]) => rating + weight * Number(amount), 1240),
  );
}

/** By Lichess's names for them, so that imported puzzles share the messages. */
function themesOf(traits: Traits): string[] {
  const themes = {
    [`mateIn${traits.length}`]: traits.mates,
    hangingPiece: takesHangingPiece(traits),
    advantage: !traits.mates && !takesHangingPiece(traits),
    fork: traits.forks,
    sacrifice: traits.sacrifices,
    promotion: traits.promotes,
  };
  return Object.keys(themes).filter((theme) => themes[theme]);
}

function takesHangingPiece({ length, mates, opensWithCapture }: Traits): boolean {
  return length === 1 && !mates && opensWithCapture;
}
