import { useEffect, useState } from 'react';
import { type PlayedTurn, type ReviewedTurn, reviewTurn } from './turns';

/** The solver gives the page back after this long. Most turns take it under a millisecond, and the hardest some tens. */
const SLICE_MS = 12;

/** The turns that the solver has been through so far. Mount it afresh for another match. */
export function useReviewed(turns: readonly PlayedTurn[]): readonly ReviewedTurn[] {
  const [reviewed, setReviewed] = useState<readonly ReviewedTurn[]>([]);
  useEffect(() => {
    if (reviewed.length === turns.length) return;
    const timer = setTimeout(() => {
      const stopAt = performance.now() + SLICE_MS;
      const more = [...reviewed];
      for (const turn of turns.slice(more.length)) {
        more.push(reviewTurn(turn));
        if (performance.now() > stopAt) break;
      }
      setReviewed(more);
    });
    return () => clearTimeout(timer);
  }, [turns, reviewed]);
  return reviewed;
}
