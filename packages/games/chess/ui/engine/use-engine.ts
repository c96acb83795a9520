import { useContests } from '@ludoteca/ui';
import { useEffect, useState } from 'react';
import type { ChessView } from '../../rules';
import { type Objection, objectionTo } from './objections';
import { Stockfish } from './stockfish';

export interface Engine {
  stockfish: Stockfish;
  /** Ask before each search, and abort the search if the answer changes. */
  objectionTo(fen: string): Objection | null;
}

/** The page's one engine. It starts when it is first asked something. */
export function useEngine(): Engine {
  const [stockfish] = useState(() => new Stockfish());
  useEffect(() => () => stockfish.close(), [stockfish]);
  const { matches, error } = useContests<ChessView>('chess');
  const unknown = error ? 'unchecked' : 'checking';
  return { stockfish, objectionTo: (fen) => (matches ? objectionTo(fen, matches) : unknown) };
}
