'use client';

import clsx from 'clsx';
import { createContext, type ReactElement, use, useEffect, useRef, useState } from 'react';
import { formatDuration } from './duration';
import { useTimeHeld } from './time-held';

/** True where the club keeps the time, over days. A game's own clock then means nothing, and is not shown. */
export const ClocksHidden = createContext(false);

/** Counts down from `remainingMs` while `running`, afresh whenever either changes. It waits while time is held. */
export function useCountdown(remainingMs: number, running: boolean, stepMs = 100): number {
  const held = useTimeHeld();
  const [tick, setTick] = useState<{ fromMs: number; leftMs: number }>();
  const spentMs = useRef(0);
  useEffect(() => {
    spentMs.current = 0;
    setTick(undefined);
  }, [remainingMs, running]);
  useEffect(() => {
    if (!running || held) return;
    const started = performance.now() - spentMs.current;
    const timer = setInterval(() => {
      spentMs.current = performance.now() - started;
      const leftMs = Math.max(0, remainingMs - spentMs.current);
      setTick({ fromMs: remainingMs, leftMs });
      if (leftMs === 0) clearInterval(timer);
    }, stepMs);
    return () => clearInterval(timer);
  }, [remainingMs, running, held, stepMs]);
  return running && tick?.fromMs === remainingMs ? tick.leftMs : Math.max(0, remainingMs);
}

interface ClockProps {
  remainingMs: number;
  running: boolean;
  /** Below this the clock turns red and shows tenths. */
  lowMs?: number;
  label?: string;
  size?: 'sm' | 'lg';
  className?: string;
}

export function Clock({
  remainingMs,
  running,
  lowMs = 10_000,
  label,
  size = 'lg',
  className,
}: ClockProps): ReactElement | null {
  const isHidden = use(ClocksHidden);
  const leftMs = useCountdown(remainingMs, running && !isHidden);
  const held = useTimeHeld();
  if (isHidden) return null;
  const low = leftMs < lowMs;
  const lit = low ? 'bg-[#a52a20] text-white' : 'bg-lamp text-[#2a1b06] shadow-[0_0_18px_-4px_var(--color-lamp)]';
  return (
    <span
      role="timer"
      aria-label={label}
      className={clsx(
        'inline-block shrink-0 rounded-lg text-center font-extrabold tabular-nums',
        size === 'lg' ? 'min-w-22 px-3 py-1 in-match:py-0.5 text-2xl' : 'min-w-14 px-2 py-0.5',
        running && !held ? lit : 'bg-sunken text-muted',
        className,
      )}
    >
      {formatDuration(leftMs, low ? 1 : 0)}
    </span>
  );
}
