import type * as z from 'zod';
import type { PackRef } from './log';
import type { RealtimeRules } from './realtime/contract';
import type { Refusal } from './refusal';
import type { TurnRules } from './turn/contract';

/** Everything that a match starts from, besides chance. */
export interface Setup<Options = unknown, Loadout = unknown> {
  options: Options;
  /** `loadout` is what the game's `loadout()` made of the player's goods. */
  seats: readonly { bot: string | null; loadout?: Loadout }[];
  rated: boolean;
  /** One person holds several seats. */
  sharedDevice: boolean;
  packs: readonly PackRef[];
}

export interface SeatRange {
  min: number;
  max: number;
}

export interface QueueMode {
  id: string;
  /** The queue aims for `max`, and settles for `min` after a wait. */
  seats: SeatRange;
  options: unknown;
  rated: boolean;
  /** Set in a mode that is played over days: what a turn may take, unless its players choose otherwise. */
  daysPerTurn?: number;
  /** What a form offers at first, if not the first mode. */
  usual?: boolean;
}

export function usualMode<Mode extends { usual?: boolean }>(modes: readonly Mode[]): Mode | undefined {
  return modes.find(({ usual }) => usual) ?? modes[0];
}

/** Something that points buy, level by level. */
export interface Good {
  id: string;
  /** The price of level 1, of level 2, and so on. */
  prices: readonly number[];
}

export interface Holdings {
  /** The level bought of each good, by id. */
  goods: Readonly<Record<string, number>>;
  /** The player's `loadout` save slot, or null. Players write it themselves, so trust nothing in it. */
  save: unknown;
}

/** What the platform needs to know about a game. Display names are in its message files, under the same ids. */
interface Declaration {
  id: string;
  seats: SeatRange;
  modes: readonly QueueMode[];
  /** The bot that the queue offers, and that plays for someone who left. */
  defaultBot: string;
  /** Points for each result. */
  rewards: { won: number; drawn: number; lost: number };
  /** Whether these options let their author arrange the result. Such a match earns no points, tallies or records. */
  isStaged?(options: unknown): boolean;
  /** Statistics that add up over a player's matches. */
  tallies?: readonly string[];
  /** Titles by one tally, in rising order. The first also covers anything below it. */
  titles?: { tally: string; levels: readonly { id: string; from: number }[] };
  /** Boards of best times. */
  recordBoards?: readonly string[];
  goods?: readonly Good[];
  /** Freezes what a player owns into the header of a new match. */
  loadout?(holdings: Holdings, options: unknown): unknown;
  /**
   * Why these options and this many seats cannot be played together, or null when they can. The site words a
   * refusal by the message `options.faults.<reason>`, as it does a refinement of the options with `params: {reason}`.
   */
  checkSetup?(options: unknown, seatCount: number): Refusal | string | null;
}

export interface TurnGame extends Declaration {
  kind: 'turn';
  /** Every released version of the rules, oldest first. New matches use the last. */
  versions: readonly [TurnRules, ...TurnRules[]];
}

export interface RealtimeGame extends Declaration {
  kind: 'realtime';
  /** Every released version of the rules, oldest first. New matches use the last. */
  versions: readonly [RealtimeRules, ...RealtimeRules[]];
}

/** The default export of a game's `rules/index.ts`. */
export type Game = TurnGame | RealtimeGame;

export function rulesOf<G extends Game>(game: G, version: number = game.versions.length): G['versions'][number] {
  const rules = game.versions[version - 1];
  if (!rules) throw new Error(`This release has no version ${version} of the ${game.id} rules. Upgrade Ludoteca.`);
  return rules;
}

export function optionsSchemaOf(game: Game): z.ZodType {
  return rulesOf(game).options;
}
