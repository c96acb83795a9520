import { type Frame, type Input, type LocalSession, openingState } from '@ludoteca/engine';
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
  key: string;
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
  onError(error: unknown): void;
}

/** A fight against a dummy that cannot die. `report` hears of a script that fails. */
export function usePractice(
  player: FighterPack,
  partner: FighterPack,
  stage: StagePack,
  report?: (error: unknown) => void,
): Practice {
  const pads = usePads();
  const [stance, setStance] = useState<Stance>('stand');
  const [boxes, setBoxes] = useState(false);
  const [paused, setPaused] = useState(false);
  const [serial, setSerial] = useState(0);
  const [presses, setPresses] = useState<readonly Press[]>([]);
  const [lastMove, setLastMove] = useState<Rehearsal>();
  const live = useRef({ stance, held: 0, failed: false });

  const session = useMemo(() => {
    const roster = [...new Set([player, partner])];
    const options = optionsSchema.parse({ fighters: [player.id, partner.id], stage: stage.id });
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

  function onError(error: unknown): void {
    live.current.failed = true;
    report?.(error);
  }

  function noteMove({ fighters: [{ state, strength }] }: Fight): void {
    const move = rehearsalsOf(player).find((option) => option.move.state === state && option.strength === strength);
    if (move) setLastMove(move);
  }

  return {
    session,
    key: [player.id, partner.id, serial].join(),
    onError,
    stance,
    setStance,
    boxes,
    setBoxes,
    paused,
    setPaused,
    presses,
    lastMove: lastMove && rehearsalsOf(player).includes(lastMove) ? lastMove : undefined,
    onInput,
    onFrame: ({ state }) => noteMove(state),
    reset() {
      const { run, world } = session;
      if (live.current.failed) setSerial(serial + 1);
      else Object.assign(run.state, openingState(world), { tick: run.state.tick });
      live.current.failed = false;
    },
    step() {
      setPaused(true);
      const input = pads.read('either');
      onInput(input);
      try {
        session.step(() => input);
        noteMove(session.run.state);
      } catch (error) {
        onError(error);
      }
    },
  };
}
