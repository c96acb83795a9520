import { type Input, openingState, type RealtimeSession, type Seat } from '@ludoteca/engine';
import { playEffect } from '@ludoteca/ui/game';
import { useEffect, useEffectEvent, useState } from 'react';
import { cloneRace, type RaceAssets, type RaceState } from '../../rules/state';
import { Smoother } from '../scene/poses';
import type { Ghost } from './ghost';
import { Lookout } from './happenings';
import type { Shot } from './shot';
import { EFFECTS } from './sounds';

export type RaceSession = RealtimeSession<RaceState, RaceAssets>;

interface Crew {
  /** The seat that is heard. */
  followed: Seat;
  ghost(): Ghost | null;
  readInput(seat: Seat): Input;
  draw(shot: Shot): void;
}

/** React hears of the race this often. The canvas hears of every frame. */
const REPORT_MS = 80;
const LONGEST_FRAME_MS = 250;

/** Runs a session on the browser's animation frames, and gives a recent copy of its state. */
export function useRace(session: RaceSession, crew: Crew): RaceState {
  const [report, setReport] = useState(() => openingState(session.world));
  const readInput = useEffectEvent(crew.readInput);
  const present = useEffectEvent((shot: Omit<Shot, 'ghost'>) => {
    const { state, tick, happenings } = shot;
    for (const { type, seat } of happenings) if (seat === crew.followed) playEffect(EFFECTS[type]);
    const ghost = crew.ghost()?.poseAt(state.phase === 'briefing' ? 0 : tick - state.startTick) ?? null;
    crew.draw({ ...shot, ghost });
  });

  useEffect(() => {
    const smoother = new Smoother();
    const lookout = new Lookout(session.world.assets.courseOf(openingState(session.world).course));
    let lastMs: number | undefined;
    let reported = { atMs: 0, tick: -1 };
    let request = requestAnimationFrame(function onFrame(nowMs) {
      request = requestAnimationFrame(onFrame);
      const elapsedMs = Math.min(nowMs - (lastMs ?? nowMs), LONGEST_FRAME_MS);
      lastMs = nowMs;
      const frame = session.frame(nowMs, (seat) => readInput(seat));
      const { state } = frame;
      const places = smoother.places(frame, elapsedMs);
      present({
        state,
        tick: state.tick - 1 + frame.alpha,
        places,
        happenings: lookout.watch(state),
        nowMs,
        elapsedMs,
      });
      if (frame.corrected) reported.tick = -1;
      if (state.tick === reported.tick || nowMs - reported.atMs < REPORT_MS) return;
      reported = { atMs: nowMs, tick: state.tick };
      setReport(cloneRace(state));
    });
    return () => cancelAnimationFrame(request);
  }, [session]);

  return report;
}
