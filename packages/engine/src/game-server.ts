import type * as z from 'zod';
import type { PackSupport } from './packs';
import type { Puzzle, PuzzleRules } from './puzzle';
import type { RealtimeBot } from './realtime/contract';
import type { TurnBot } from './turn/contract';

/** The default export of a game's `server/index.ts`. Unlike the rules, it may use Node. */
export interface GameServer {
  /** By id, weakest first. */
  bots: Readonly<Record<string, TurnBot>> | Readonly<Record<string, RealtimeBot>>;
  /** Work that a signed-in player may ask for at `POST /games/{game}/tasks/{task}`. */
  tasks?: Readonly<Record<string, GameTask>>;
  /** Mounted as `ludoteca <game> <name>`. */
  commands?: readonly GameCommand[];
  /** For a game whose content operators can add to. */
  packs?: PackSupport;
  puzzles?: PuzzleRules;
}

/** Runs in a worker thread, so it may be slow, and is stopped when it overruns. */
export interface GameTask<Input = unknown, View = unknown> {
  input: z.ZodType<Input>;
  timeoutMs: number;
  /**
   * Asked for each match that the caller is playing against a person, with their view of it (null in a real-time game).
   * If the answer would help them there, the task is refused.
   */
  helpsWith?(input: Input, view: View): boolean;
  /** Gives any JSON, or a `Refusal`. */
  run(input: Input): object | Promise<object>;
}

export interface GameCommand {
  /** The name and its arguments, such as `pgn <file>` or `puzzles import <file>`. */
  usage: string;
  description: string;
  /** Descriptions by flag, such as `--json` or `--depth <plies>`. */
  flags?: Readonly<Record<string, string>>;
  /** It takes `--data`, and may add puzzles to that club. */
  usesClub?: boolean;
  /** Prints its own results. A thrown error's message becomes the command's one failure message. */
  run(
    args: readonly string[],
    flags: Readonly<Record<string, string | boolean | undefined>>,
    host: CommandHost,
  ): Promise<void>;
}

/** What the `ludoteca` command does for a game's own. */
export interface CommandHost {
  /**
   * Stores puzzles in the club, running or not, reading them only as fast as it can store them. `known` counts those
   * that it had already, by `identify`. What was stored before a failure stays.
   */
  addPuzzles(puzzles: AsyncIterable<Puzzle>): Promise<{ added: number; known: number }>;
  /** A user's file in UTF-8, UTF-16 or Windows-1252. It is lent so that no service loads a detector with the game. */
  decodeText(bytes: Uint8Array): string;
  /** The same as it arrives, by the encoding of its first chunk. */
  decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncIterable<string>;
  /** On standard error. */
  progressBar(total: number): ProgressBar;
}

export interface ProgressBar {
  update(done: number, note: string): void;
  end(): void;
}
