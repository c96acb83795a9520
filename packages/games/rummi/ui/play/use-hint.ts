import { useState } from 'react';
import { bestPlay } from '../../bots/solver';
import type { Play } from '../../rules/judge';
import { positionIn } from '../../rules/view';
import type { Desk } from '../desk/desk';
import { propose } from '../desk/moves';
import { sounds } from '../sound/effects';
import { isMyTurn, type ScreenProps } from './props';

export interface Hint {
  /** The best turn once asked for, null if there is none, and undefined otherwise. */
  play: Play | null | undefined;
  /** Points out the tiles the first time, so that the player can still work out how, and lays them the second. */
  ask(): void;
}

/** Null outside practice. */
export function useHint(props: ScreenProps, desk: Desk | null, setDesk: (desk: Desk) => void): Hint | null {
  const { view, seat, turn } = props.match;
  const [given, setGiven] = useState<{ turn: number; play: Play | null }>();
  if (view.kind === 'scored' || !desk) return null;
  const play = given?.turn === turn && isMyTurn(props) ? given.play : undefined;
  return {
    play,
    ask() {
      if (!play) return setGiven({ turn, play: bestPlay(positionIn(view, seat)) });
      sounds.lay(play.laid.length);
      setDesk(propose(desk, play.table));
      setGiven(undefined);
    },
  };
}
