import type { Outcome, Seat, Viewer } from '@ludoteca/engine';
import type { ComponentType } from 'react';
import type { Acted, SimpleGame } from '../simple/contract';

/** What the component in a simple game's `screen.tsx` is given. The club draws the players, clocks and result around it. */
export type ScreenProps<Game> = Game extends SimpleGame<infer View, infer Action> ? BoardProps<View, Action> : never;

export interface BoardProps<View = unknown, Action = unknown> {
  view: View;
  /** Whose view it is, or null for a spectator's. */
  seat: Viewer;
  /** Null once the match is over. */
  toAct: Seat | null;
  /** False out of turn, in a pause, while an action is on its way, for spectators and in replays. */
  canAct: boolean;
  /** Empty unless `canAct`. */
  legalActions: readonly Action[];
  /** Resolves to true once stored, or to false after telling the player why it was refused. */
  act(action: Action): Promise<boolean>;
  /** What has just led to this view, to animate. Null after a load or a jump. */
  last: Acted<Action> | null;
  outcome: Outcome | null;
  /** By seat. */
  names: readonly string[];
  /** One of the game's messages, in the player's language. */
  t(key: string, values?: Record<string, string | number>): string;
}

/** What a simple game's `screen.tsx` exports. */
export interface BoardModule {
  /** It fills a box of the right shape, which is also a size container. */
  default: ComponentType<BoardProps>;
  /** The box's width over its height; 1 by default. */
  aspect?: number;
  /** By seat, the colour of its player's counter. Each must be dark enough for a cream letter. */
  colours?: readonly string[];
  /** Illustrated rules, in place of the message `rules`. */
  Rules?: ComponentType;
}
