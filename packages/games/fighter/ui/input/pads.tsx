'use client';

import type { Input } from '@ludoteca/engine';
import { useBindings } from '@ludoteca/ui';
import { useControls } from '@ludoteca/ui/game';
import {
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useEffect,
  useEffectEvent,
  useMemo,
} from 'react';
import { type Control, controlOf, DEFAULT_BINDINGS, KEY_BITS, type Key, keyOf, type Player } from './bindings';

export interface Pads {
  /** Someone who plays alone may use either player's keys. */
  read(player: Player | 'either'): Input;
  touch(player: Player, key: Key, held: boolean): void;
}

const PadsContext = createContext<Pads | null>(null);

function only(bindings: Readonly<Record<Control, readonly string[]>>, player: Player) {
  const own = Object.entries(bindings).filter(([control]) => control.startsWith(String(player + 1)));
  return Object.fromEntries(own) as Record<Control, string[]>;
}

export function PadsProvider({ enabled = true, children }: { enabled?: boolean; children: ReactNode }): ReactElement {
  const [bindings] = useBindings('fighter', DEFAULT_BINDINGS);
  const first = useControls(
    useMemo(() => only(bindings, 0), [bindings]),
    enabled,
  );
  const second = useControls(
    useMemo(() => only(bindings, 1), [bindings]),
    enabled,
  );
  const pads = useMemo((): Pads => {
    const controls = [first, second] as const;
    const bitsOf = (player: Player) =>
      [...controls[player].read()].reduce((bits, held) => bits | KEY_BITS[keyOf(held)], 0);
    return {
      read: (player) => (player === 'either' ? bitsOf(0) | bitsOf(1) : bitsOf(player)),
      touch: (player, key, held) => controls[player].touch(controlOf(player, key), held),
    };
  }, [first, second]);
  return <PadsContext value={pads}>{children}</PadsContext>;
}

export function usePads(): Pads {
  const pads = useContext(PadsContext);
  if (!pads) throw new Error('This needs a PadsProvider around it.');
  return pads;
}

/** Calls back on each animation frame, with the latest callback. */
export function useEachFrame(onFrame: (nowMs: number) => void, enabled = true): void {
  const handle = useEffectEvent(onFrame);
  useEffect(() => {
    if (!enabled) return;
    let request = requestAnimationFrame(function loop(nowMs) {
      request = requestAnimationFrame(loop);
      handle(nowMs);
    });
    return () => cancelAnimationFrame(request);
  }, [enabled]);
}
