import type { TurnScreenProps } from '@ludoteca/ui/game';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { ChessView } from '../../rules';

interface MadeMove {
  uci: string;
  /** The turn that it is meant for, and the moves that lead there. */
  turn: number;
  after: string;
}

/**
 * The moves made on this screen that the server has yet to store, and a function that makes another. On a shared device a
 * reply can come before the server's answer, and is sent once its turn begins.
 */
export function useMovesAhead(
  { view, turn, status }: TurnScreenProps<ChessView>['match'],
  store: (uci: string) => Promise<boolean>,
): [readonly string[], (uci: string) => void] {
  const [made, setMade] = useState<readonly MadeMove[]>([]);

  const waiting = useMemo(() => {
    const first = made.findIndex((move) => move.turn === turn && move.after === view.moves.join());
    return status === 'active' && first >= 0 ? made.slice(first) : [];
  }, [made, turn, status, view.moves]);
  const ahead = useMemo(() => waiting.map(({ uci }) => uci), [waiting]);

  async function send(uci: string): Promise<void> {
    if (!(await store(uci))) setMade([]);
  }

  const onTurn = useEffectEvent((begun: number) => {
    if (waiting[0]?.turn === begun) void send(waiting[0].uci);
  });
  useEffect(() => onTurn(turn), [turn]);

  function make(uci: string): void {
    setMade([...waiting, { uci, turn: turn + ahead.length, after: [...view.moves, ...ahead].join() }]);
    if (ahead.length === 0) void send(uci);
  }
  return [ahead, make];
}
