'use client';

import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { ATTACKS, DOWN, LEFT, RIGHT, START, UP } from '../../rules/pad';
import { useEachFrame, usePads } from './pads';

/** Someone still hammering the buttons as a fight ends should not choose by accident. */
const DEAF_MS = 500;

const buttonsIn = (menu: HTMLElement | null) => [...(menu?.querySelectorAll<HTMLElement>('button:enabled, a') ?? [])];

/** Buttons that a pad can walk through and press, as well as a mouse, a finger or Tab. */
export function PadMenu({ className, children }: { className?: string; children: ReactNode }): ReactElement {
  const pads = usePads();
  const menu = useRef<HTMLDivElement>(null);
  const last = useRef({ held: ~0, openedAtMs: 0 });
  useEffect(() => buttonsIn(menu.current)[0]?.focus({ preventScroll: true }), []);

  useEachFrame((nowMs) => {
    const held = pads.read('either');
    const pressed = held & ~last.current.held;
    last.current = { held, openedAtMs: last.current.openedAtMs || nowMs };
    if (!pressed || nowMs - last.current.openedAtMs < DEAF_MS || document.querySelector('[role=dialog]')) return;
    const buttons = buttonsIn(menu.current);
    const at = Math.max(0, buttons.indexOf(document.activeElement as HTMLElement));
    const step = (pressed & (DOWN | RIGHT) ? 1 : 0) - (pressed & (UP | LEFT) ? 1 : 0);
    if (step) buttons.at((at + step) % buttons.length)?.focus();
    else if (pressed & (ATTACKS | START)) buttons[at]?.click();
  });

  return (
    <div ref={menu} className={`[&_:focus]:outline-2 [&_:focus]:outline-lamp [&_:focus]:outline-offset-2 ${className}`}>
      {children}
    </div>
  );
}
