import type { Frame, Input, LocalSession } from '@ludoteca/engine';
import { useEffect, useMemo, useRef, useState } from 'react';
import { dummy, type Stance } from '../../bots/dummy';
import type { FighterPack, StagePack } from '../../pack/model';
import type { Assets } from '../../rules/assets';
import { optionsSchema } from '../../rules/options';
import { ATTACKS, directionOf } from '../../rules/pad';
import { type Rehearsal, rehearsalsOf } from '../../rules/rehearsal';
import type { Fight } from '../../rules/state';
import { usePads } from '../input/pads';
import { startLocal } from './local-session';

export interface Press {
  serial: number;
  direction: number;
  buttons: number;
}

const PRESSES_SHOWN = 12;

export interface Practice {
  session: LocalSession<Fight, Assets>;
  /** Changes when the session does. */
  serial: number;
  stance: Stance;
  setStance(stance: Stance): void;
  boxes: boolean;
  setBoxes(shown: boolean): void;
  paused: boolean;
  setPaused(paused: boolean): void;
  step(): void;
  reset(): void;
  /** Newest first. */
  presses: readonly Press[];
  lastMove: Rehearsal | undefined;
  onInput(input: Input): void;
  onFrame(frame: Frame<Fight>): void;
}

/** A fight against a dummy that cannot die. `onError` hears of a script that fails during a frame step. */
export function usePractice(
  player: FighterPack,
  partner: FighterPack,
  stage: StagePack,
  onError?: (error: unknown) => void,
): Practice {
  const pads = usePads();
  const [stance, setStance] = useState<Stance>('stand');
  const [boxes, setBoxes] = useState(false);
  const [paused, setPaused] = useState(false);
  const [serial, setSerial] = useState(0);
  const [presses, setPresses] = useState<readonly Press[]>([]);
  const [lastMove, setLastMove] = useState<Rehearsal>();
  const live = useRef({ stance, held: 0 });

  const session = useMemo(() => {
    // The dummy goes by another id, because a pack under test may share one with an installed fighter.
    const roster = player === partner ? [player] : [player, { ...partner, id: '' }];
    const options = optionsSchema.parse({ fighters: [player.id, roster.at(-1)?.id], stage: stage.id });
    return startLocal({ roster, stages: [stage] }, options, [null, dummy(() => live.current.stance, { roster })], true);
  }, [player, partner, stage, serial]);

  useEffect(() => {
    session.paused = paused;
    live.current.stance = stance;
  }, [session, paused, stance]);

  function onInput(input: Input): void {
    const { held } = live.current;
    const [direction, buttons] = [directionOf(input), input & ~held & ATTACKS];
    live.current.held = input;
    if (!buttons && (direction === directionOf(held) || direction === 5)) return;
    setPresses((shown) =>
      [{ serial: (shown[0]?.serial ?? 0) + 1, direction, buttons }, ...shown].slice(0, PRESSES_SHOWN),
    );
  }

  function noteMove({ fighters: [{ state, strength }] }: Fight): void {
    const move = rehearsalsOf(player).find((option) => option.move.state === state && option.strength === strength);
    if (move) setLastMove(move);
  }

  return {
    session,
    serial,
    stance,
    setStance,
    boxes,
    setBoxes,
    paused,
    setPaused,
    presses,
    lastMove,
    onInput,
    onFrame: ({ state }) => noteMove(state),
    reset: () => setSerial(serial + 1),
    step() {
      setPaused(true);
      const input = pads.read('either');
      onInput(input);
      try {
        session.step(() => input);
        noteMove(session.run.state);
      } catch (error) {
        onError?.(error);
      }
    },
  };
}
