import type { MatchTime } from '@ludoteca/engine';
import { Clock, useTimeHeld } from '@ludoteca/ui';
import { playEffect } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { colourOf, type Side } from '../../rules/sides';
import type { ClockView } from '../../rules/state';
import { SOUNDS } from '../sounds';

interface PlayerClockProps {
  clock: ClockView;
  side: Side;
  /** False in a replay, after the end, and while the player's own move is on its way. */
  live: boolean;
  isOwn: boolean;
  now(): MatchTime;
}

export function PlayerClock({ clock, side, live, isOwn, now }: PlayerClockProps): ReactElement {
  const t = useTranslations('games.chess.board');
  const isHeld = useTimeHeld();
  const running = live && !isHeld && clock.running === side;
  const lowMs = Math.min(30_000, Math.max(10_000, clock.initialMs / 10));

  // Read once each time that the clock starts or stops; `Clock` counts down from there.
  const [remainingMs, setRemainingMs] = useState(clock.remainingMs[side]);
  const read = useEffectEvent(({ remainingMs, running: mover, since }: ClockView) =>
    setRemainingMs(Math.max(0, remainingMs[side] - (mover === side ? now() - since : 0))),
  );
  useLayoutEffect(() => read(clock), [clock, running, side]);

  useEffect(() => {
    if (!running || !isOwn || remainingMs <= lowMs) return;
    const timer = setTimeout(() => playEffect(SOUNDS.lowTime), remainingMs - lowMs);
    return () => clearTimeout(timer);
  }, [running, isOwn, remainingMs, lowMs]);

  return <Clock remainingMs={remainingMs} running={running} lowMs={lowMs} label={t(`clock.${colourOf(side)}`)} />;
}
