import type * as z from 'zod';
import type { Setup } from '../game';
import type { PackRef, Seat } from '../log';
import type { Achievement, Outcome } from '../outcome';
import type { Random } from '../random';

export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** The buttons that a seat holds during a tick, as up to 16 bits. */
export type Input = number;

export type ReadPack = (pack: PackRef) => Promise<Uint8Array>;

/**
 * A real-time game. It has no secrets. Its state is JSON whose numbers are all integers, so that every machine agrees
 * bit for bit. `Assets` is whatever never changes during a match, such as a circuit or compiled packs.
 */
export interface RealtimeRules<State = unknown, Options = unknown, Loadout = unknown, Assets = unknown> {
  /** `{}` must parse. Give each field a default: the site builds its form from this schema. */
  options: z.ZodType<Options>;
  /** How many low bits of an input mean something. Every combination of them must be harmless. */
  inputBits: number;
  /** What each bit means, from the lowest. Published at `GET /games/{id}`. */
  inputNames?: readonly string[];
  /** The server sends confirmed inputs once in this many ticks. */
  ticksPerFrame: number;
  /** Online, a player's own input takes effect this many ticks late, which shortens rollbacks. */
  inputDelay: number;

  load(setup: Setup<Options, Loadout>, readPack: ReadPack): Assets | Promise<Assets>;
  /** `seed` is 32 public bits; see `mix`. */
  setUp(setup: Setup<Options, Loadout>, assets: Assets, seed: number): State;
  /** Advances one tick, in place: a rollback takes many of them in one frame. */
  step(state: State, inputs: readonly Input[], assets: Assets): void;
  clone(state: State): State;
  /** 32 unsigned bits that cover the whole state. `checksumOf` will do. */
  checksum(state: State): number;

  /** Every match must reach one, even if nobody presses anything. */
  outcome(state: State): Outcome | null;
  /** Whether this seat has finished or is out, for good. Its player may then leave, and keeps the place. */
  isPlaced?(state: State, seat: Seat, assets: Assets): boolean;
  /** Each player has a finish of their own to reach, so even a match of two goes on when one leaves. */
  isRace?: boolean;
  /** By seat. The state is unfinished when the match ended by abandonment. */
  achievements?(state: State, outcome: Outcome, assets: Assets): readonly Achievement[];
  /** How long the match was, for the arena: its rounds or laps. 1 by default. */
  roundsPlayed?(state: State): number;
}

/** Runs inline, once a tick. Only its inputs are logged, so it may remember things, and must cope with starting late. */
export interface RealtimeBot<State = unknown, Assets = unknown> {
  start(seat: Seat, assets: Assets, random: Random): Pilot<State>;
}

export interface Pilot<State = unknown> {
  /** Must not change the state, nor keep it. */
  input(state: State): Input;
}
