'use client';

import { useEffect, useMemo } from 'react';
import type { Bindings } from '../settings/settings';
import { heldOnGamepads } from './gamepad';

export interface Controls<Control extends string> {
  /** What is held now, and any tap too short to have been read before. Call it once a tick. */
  read(): Set<Control>;
  /** Holds or lets go of a control on behalf of a touch widget. */
  touch(control: Control, held: boolean): void;
}

/** True when a key press is meant for a text field, a dialog or the browser, and not for the game. */
export function isForPage(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  return (
    event.target instanceof Element &&
    event.target.closest('input, textarea, select, [role=dialog], [role=menu]') !== null
  );
}

function createControls<Control extends string>(
  bindings: Bindings<Control>,
): Controls<Control> & { listen(): () => void } {
  const keys = new Set<string>();
  const touched = new Set<Control>();
  const tapped = new Set<Control>();
  const boundTo = (key: string): Control[] =>
    (Object.keys(bindings) as Control[]).filter((c) => bindings[c].includes(key));

  function press(event: KeyboardEvent): void {
    const controls = boundTo(event.code);
    if (controls.length === 0 || isForPage(event)) return;
    event.preventDefault();
    keys.add(event.code);
    if (!event.repeat) for (const control of controls) tapped.add(control);
  }

  return {
    read() {
      const held = new Set([...tapped, ...touched, ...[...keys, ...heldOnGamepads()].flatMap(boundTo)]);
      tapped.clear();
      return held;
    },
    touch(control, held) {
      if (held && !touched.has(control)) tapped.add(control);
      if (held) touched.add(control);
      else touched.delete(control);
    },
    listen() {
      const listening = new AbortController();
      const { signal } = listening;
      addEventListener('keydown', press, { signal });
      addEventListener('keyup', (event) => keys.delete(event.code), { signal });
      // A key let go in another window never sends its keyup here.
      addEventListener('blur', () => keys.clear(), { signal });
      return () => {
        listening.abort();
        keys.clear();
      };
    },
  };
}

/** Keyboard, gamepad and touch as one set of controls. `bindings` must keep its identity, as `useBindings` does. */
export function useControls<Control extends string>(bindings: Bindings<Control>, enabled = true): Controls<Control> {
  const controls = useMemo(() => createControls(bindings), [bindings]);
  useEffect(() => (enabled ? controls.listen() : undefined), [controls, enabled]);
  return controls;
}
