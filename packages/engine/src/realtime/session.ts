import type { Seat } from '../log';
import type { Input } from './contract';
import type { World } from './world';

/** After a longer gap, as when the tab was hidden, a session with no server goes on from where it stopped. */
export const MAX_FRAME_GAP_MS = 250;

/** What a screen draws. Read it at once: the session reuses these states. */
export interface Frame<State = unknown> {
  /** How many ticks lie behind `state`. It may repeat after a rollback: key sounds and sparks by their tick. */
  tick: number;
  state: State;
  /** The state a tick earlier. */
  previous: State;
  /** How far to draw from `previous` towards `state`, from 0 to 1. */
  alpha: number;
  /** No rollback will change anything up to this tick. */
  confirmedTick: number;
  /** Whether the past was just rewritten, so that things may have jumped and want smoothing. */
  corrected: boolean;
}

/** A real-time match as a screen sees it, whether it is online, local or a replay. */
export interface RealtimeSession<State = unknown, Assets = unknown> {
  readonly world: World<State, Assets>;
  /** The seats that this device plays. None for a spectator. */
  readonly seats: readonly Seat[];
  /** The round trip to the server, or null when there is none. */
  readonly roundTripMs: number | null;
  /** Call once per animation frame, with its timestamp. */
  frame(nowMs: number, readInput: (seat: Seat) => Input): Frame<State>;
}
