import type { MatchLog, MatchTime, ReadPack, RealtimeSession, Seat, Verdict } from '@ludoteca/engine';
import type { Command, Match } from '@ludoteca/protocol';
import type { ComponentType, ReactNode } from 'react';

/** Why a screen is shown. Only `play` takes input. */
export type ScreenMode = 'play' | 'watch' | 'replay';

interface ScreenProps<View> {
  match: Match<View>;
  mode: ScreenMode;
  /** By seat, names ready to show: a bot's is translated. */
  names: readonly string[];
  /** Gives one of `match.commands`. Resolves to false, after telling the player why, when it is refused. */
  command(command: Command): Promise<boolean>;
  /** The site's own panel (notices, the result, rematch, chat, a replay's scrubber), for the screen to place. */
  aside: ReactNode;
}

export interface TurnScreenProps<View = unknown, Action = unknown, Event = unknown> extends ScreenProps<View> {
  /** What led from the view before to `match.view`. Empty after a load or a jump, when there is nothing to animate. */
  events: readonly Event[];
  /** Plays for `match.seat`. Resolves to true once stored, or to false after telling the player why it was refused. */
  act(action: Action): Promise<boolean>;
  /**
   * For what the screen plays unasked, such as a finished turn as time runs out. It is dropped, without a word, unless
   * it can go at once while match time is running.
   */
  actUnasked(action: Action): Promise<boolean>;
  /** Match time now, to compare with the view's deadlines. It stands still while `useTimeHeld()` is true. */
  now(): MatchTime;
  /** By seat, what this viewer may see of each draft of this turn. */
  drafts: Readonly<Record<Seat, unknown>>;
  sendDraft(draft: unknown): void;
  /** On a shared device `match.seat` follows the turn, unless this has chosen one of `match.ownSeats`. */
  viewSeat(seat: Seat | null): void;
}

export interface RealtimeScreenProps<State = unknown, Assets = unknown> extends ScreenProps<null> {
  session: RealtimeSession<State, Assets>;
}

/** The site runs the attempt, and steps through replies and the solution by changing `view`. */
export interface PuzzleScreenProps<View = unknown, Action = unknown> {
  /** What the puzzle rules' `view` gave. The screen is mounted afresh for each puzzle and each try. */
  view: View;
  /** False while an action is on its way or a reply is being shown, and once the try is over. */
  canAct: boolean;
  /** Resolves to null, after telling the player why, if the action was refused or lost: the screen then takes it back. */
  act(action: Action): Promise<Verdict | null>;
  /** Of the action that led to `view`. Null at the start, and while the solution is shown. */
  verdict: Verdict | null;
  /** The site's own panel (the message `puzzles.goal`, the verdict, the rating, what to press), for the screen to place. */
  aside: ReactNode;
}

export interface PuzzleUi<View = unknown, Action = unknown> {
  Screen: ComponentType<PuzzleScreenProps<View, Action>>;
  /** The position in a small square, which is its container. Without it, the cover is shown. */
  Picture?: ComponentType<{ view: View }>;
}

export interface RulesProps {
  /** The match beside which the rules are read, whose terms they should follow. Absent on the game's own page. */
  match?: Pick<Match, 'options' | 'daysPerTurn'>;
}

export interface OwnPageProps {
  /** What the site calls a match's seats. */
  namesOf(seats: Match['seats']): readonly string[];
}

interface SharedUi<Puzzle> {
  /** Illustrated rules. */
  Rules: ComponentType<RulesProps>;
  About: ComponentType;
  /** Served at `/games/<game>/<id>`, titled by the messages `pages.<id>.title` and `pages.<id>.description`. */
  pages?: Readonly<Record<string, ComponentType<OwnPageProps>>>;
  /** The one of `pages` that goes over a finished match. The match links to it, with `?match=<id>`. */
  reviewPage?: string;
  /** Shown in the console, titled by the message `adminPanels.<id>`. */
  adminPanels?: Readonly<Record<string, ComponentType>>;
  /** Shown on the game's page above the ways to play, such as a choice that a newcomer should make first. */
  Entrance?: ComponentType;
  /** Shown at a table beside its options, such as the chosen track. */
  OptionsPreview?: ComponentType<{ options: unknown }>;
  /** A hook that may rename seats on the match and replay pages, such as after the people who share a device. */
  useSeatNames?(match: Match, names: readonly string[]): readonly string[];
  /** For a game whose server has `puzzles`. */
  puzzle?: Puzzle;
  /** Shown beside a replay's download, such as an export in another format. */
  ReplayTools?: ComponentType<{ log: MatchLog; names: readonly string[] }>;
}

export interface TurnUi<View = unknown, Action = unknown, Event = unknown, Puzzle = PuzzleUi> extends SharedUi<Puzzle> {
  kind: 'turn';
  Screen: ComponentType<TurnScreenProps<View, Action, Event>>;
  /** The position in a small square, which is its container, for the home page. Without it, the cover is shown. */
  Picture?: ComponentType<{ match: Match<View> }>;
  /** A line for each event that a player missed in a match over days, or null for one that is not worth telling. */
  useEventText?(names: readonly string[]): (event: Event) => ReactNode;
}

export interface RealtimeUi<State = unknown, Assets = unknown, Puzzle = PuzzleUi> extends SharedUi<Puzzle> {
  kind: 'realtime';
  /** Fetches a pack that a live match names, if the game has packs. */
  readPack?: ReadPack;
  /** False while the players get ready. A replay leaves that wait out. */
  hasBegun?(state: State): boolean;
  Screen: ComponentType<RealtimeScreenProps<State, Assets>>;
}

/** The default export of a game's `ui/index.ts`. */
export type GameUi = TurnUi | RealtimeUi;
