import { type RefCallback, useCallback, useEffect, useMemo, useState } from 'react';
import type { DraftView } from '../../rules';
import { positionIn } from '../../rules/view';
import { arrange, type Desk, type Scene } from '../desk/desk';
import type { Size } from '../desk/geometry';
import { recall, remember } from '../desk/memory';
import type { ScreenProps } from './props';

/** What another player is doing with the table right now. */
export function othersDraft({ match: { view, seat }, drafts }: ScreenProps): DraftView | null {
  return view.toPlay === null || view.toPlay === seat ? null : ((drafts[view.toPlay] as DraftView | undefined) ?? null);
}

interface DeskState {
  /** Null until the board has been measured. */
  desk: Desk | null;
  setDesk(desk: Desk): void;
  measure: RefCallback<HTMLElement>;
}

export function useDesk(props: ScreenProps): DeskState {
  const { view, seat, ownSeats, turn, status } = props.match;
  // Two accounts may take turns with one browser, and must not get each other's half-made plays.
  const id = `${props.match.id}/${ownSeats}`;
  const [size, measure] = useSize();
  const draft = othersDraft(props)?.table ?? null;
  // A match can end in the middle of a turn, which must not leave half a play on the table.
  const sceneTurn = status === 'active' ? turn : -1;
  const scene = useMemo((): Scene | null => {
    const { table, opened } = positionIn(view, seat);
    return size && { size, round: view.round, turn: sceneTurn, seat, table, rack: view.rack, opened, draft };
  }, [size, view, seat, sceneTurn, draft]);

  const keeps = props.mode === 'play';
  const [stored, setDesk] = useState<Desk | null>(null);
  const isStale = scene !== null && stored?.scene !== scene;
  const desk = isStale ? arrange(stored ?? (keeps ? recall(id) : null), scene) : stored;
  if (isStale) setDesk(desk);
  useEffect(() => {
    if (keeps && desk && !desk.scene.draft) remember(id, desk);
  }, [keeps, id, desk]);
  return { desk, setDesk, measure };
}

export function useSize(): [Size | null, RefCallback<HTMLElement>] {
  const [size, setSize] = useState<Size | null>(null);
  const measure = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 100 && height > 100) setSize({ width, height });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [size, measure];
}
