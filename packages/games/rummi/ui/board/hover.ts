import { useEffect, useMemo, useState } from 'react';
import { rackOf } from '../desk/desk';
import { lift } from '../desk/layout';
import { type Layouts, type Move, preview } from '../desk/moves';
import type { Hand } from './hand';
import { type Carry, targetAt } from './pointer';

/** Tiles make room only where the pointer lingers, or crossing a full table would stir every set on the way. */
const LINGER_MS = 70;

/** How the board would lie if the carried tiles were let go. */
export function useHover({ desk, isMyTurn }: Hand, carry: Carry | null): Layouts {
  const { zone, row, aim = 0 } = carry ? targetAt(desk, carry.at) : {};
  const { pieces, grip } = carry ?? {};
  // Only the half of a cell that the pointer is in changes a drop.
  const half = Math.floor(aim * 2) / 2 + 0.25;
  const [lingering, setLingering] = useState<Move | null>(null);
  useEffect(() => {
    if (!zone || !pieces) return setLingering(null);
    const timer = setTimeout(setLingering, LINGER_MS, { zone, row, aim: half, pieces, grip });
    return () => clearTimeout(timer);
  }, [zone, row, half, pieces, grip]);

  return useMemo(() => {
    const hover = pieces && lingering?.pieces === pieces && preview(desk, lingering, isMyTurn);
    if (hover && typeof hover !== 'string') return hover;
    return { table: lift(desk.table, pieces ?? []), rack: lift(rackOf(desk), pieces ?? []) };
  }, [desk, isMyTurn, pieces, lingering]);
}
