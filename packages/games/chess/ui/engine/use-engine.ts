import { useContests } from '@ludoteca/ui';
import { useEffect, useState } from 'react';
import type { ChessView } from '../../rules';
import { type Objection, objectionTo } from './objections';
import type { Question } from './question';
import { Stockfish } from './stockfish';

export interface Engine {
  stockfish: Stockfish;
  /** Ask before each search, and abort the search if the answer changes. */
  objectionTo(question: Question): Objection | null;
}

/** The page's one engine. It starts when it is first asked something. */
export function useEngine(): Engine {
  const [stockfish] = useState(() => new Stockfish());
  useEffect(() => () => stockfish.close(), [stockfish]);
  const { matches, error } = useContests<ChessView>('chess');
  const unknown = error ? 'unchecked' : 'checking';
  return { stockfish, objectionTo: (question) => (matches ? objectionTo(question, matches) : unknown) };
}
