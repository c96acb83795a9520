'use client';

import clsx from 'clsx';
import { type PointerEvent, type ReactElement, type ReactNode, useState } from 'react';

export type Directions = Record<'up' | 'down' | 'left' | 'right', boolean>;

// sin 22.5°: at full tilt, the eight directions get equal slices.
const THRESHOLD = 0.38;
const glass =
  'hidden touch-none select-none place-items-center rounded-full border-2 border-white/40 bg-black/30 any-pointer-coarse:grid';

interface TouchStickProps {
  onChange: (held: Directions) => void;
  className?: string;
}

/** An eight-way stick, shown only on touch screens. */
export function TouchStick({ onChange, className }: TouchStickProps): ReactElement {
  const [knob, setKnob] = useState({ x: 0, y: 0 });

  function tilt(x: number, y: number): void {
    setKnob({ x, y });
    onChange({ up: y < -THRESHOLD, down: y > THRESHOLD, left: x < -THRESHOLD, right: x > THRESHOLD });
  }

  function follow(event: PointerEvent<HTMLElement>): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = event.currentTarget.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * 2 - 1;
    const y = ((event.clientY - box.top) / box.height) * 2 - 1;
    const reach = Math.max(1, Math.hypot(x, y));
    tilt(x / reach, y / reach);
  }

  return (
    <div
      aria-hidden
      data-stick
      className={clsx(glass, 'size-32', className)}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={follow}
      onLostPointerCapture={() => tilt(0, 0)}
    >
      <span
        className="size-14 rounded-full bg-cream/85 shadow-lifted"
        style={{ translate: `${knob.x * 65}% ${knob.y * 65}%` }}
      />
    </div>
  );
}

interface TouchButtonProps {
  label: string;
  onChange: (held: boolean) => void;
  className?: string;
  children?: ReactNode;
}

/** A button that is held, shown only on touch screens. */
export function TouchButton({ label, onChange, className, children }: TouchButtonProps): ReactElement {
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={label}
      className={clsx(glass, 'size-14 font-extrabold text-white active:bg-white/40', className)}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        onChange(true);
      }}
      onLostPointerCapture={() => onChange(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}
