import { useEffect, useState } from 'react';
import type { Objection } from '../desk/moves';

const OBJECTION_MS = 3000;

/** Says for a moment why a tile would not move. */
export function useObjection(): [Objection | null, (objection: Objection) => void] {
  const [shown, setShown] = useState<{ objection: Objection } | null>(null);
  useEffect(() => {
    const timer = shown ? setTimeout(setShown, OBJECTION_MS, null) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return [shown?.objection ?? null, (objection) => setShown({ objection })];
}
