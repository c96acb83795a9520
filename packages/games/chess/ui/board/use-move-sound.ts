import { useEffect, useRef } from 'react';
import type { WrittenMove } from '../../pgn/history';
import { playMoveSound } from '../sounds';

/** Sounds the last of the moves shown, whenever more are shown than before. */
export function useMoveSound(moves: readonly WrittenMove[], shown: number): void {
  const heard = useRef(shown);
  const san = moves[shown - 1]?.san;
  useEffect(() => {
    if (shown > heard.current && san) playMoveSound(san);
    heard.current = shown;
  }, [shown, san]);
}
