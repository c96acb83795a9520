import { isRefusal } from '@ludoteca/engine';
import { useTimeHeld } from '@ludoteca/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import type { RummiAction } from '../../rules';
import { isValidTable, judgePlay, openingPoints } from '../../rules/judge';
import { positionIn } from '../../rules/view';
import { type Desk, proposalOf } from '../desk/desk';
import { sounds } from '../sound/effects';
import { isMyTurn, type ScreenProps } from './props';

/** Early enough for a slow connection to get a finished play to the server. */
const LAST_CALL_MS = 2000;
const WARNING_SECONDS = 10;
const TICKING_SECONDS = 5;

export interface Turn {
  /** Whether tiles may go on the table, and the turn be ended. */
  isOpen: boolean;
  /** `ready`, or why the table could not be played as it stands. */
  verdict: string;
  isInvalid: boolean;
  openingPoints: number;
  isRunningOut: boolean;
  /** What the player is being asked to think twice about. */
  doubt: 'penalty' | 'take-back' | null;
  dismissDoubt(): void;
  /** Plays the table if it is ready, and otherwise goes on as `draw`. */
  pass(): void;
  draw(): void;
  /** Draws without asking again. */
  giveUp(): void;
}

export function useTurn(props: ScreenProps, desk: Desk | null): Turn {
  const { match, act, actUnasked, now } = props;
  const held = useTimeHeld();
  const { view, turn } = match;
  const [sentTurn, setSentTurn] = useState<number>();
  const [doubtedTurn, setDoubtedTurn] = useState<number>();
  const [late, setLate] = useState<{ turn: number; seconds: number }>();
  const isOpen = isMyTurn(props) && sentTurn !== turn;

  const position = positionIn(view, match.seat);
  const table = desk ? proposalOf(desk) : view.table;
  const judged = judgePlay(position, table);
  const verdict = isRefusal(judged) ? judged.refused : 'ready';
  const isInvalid = !isValidTable(table);
  const doubt = isInvalid ? 'penalty' : verdict === 'nothing-laid' ? null : 'take-back';

  async function send(action: RummiAction, deliver = act): Promise<void> {
    if (!isOpen) return;
    setSentTurn(turn);
    if (!(await deliver(action))) setSentTurn(undefined);
  }
  const giveUp = (): void => void send({ type: 'draw', table: doubt ? table : undefined });
  const draw = (): void => (doubt ? setDoubtedTurn(turn) : giveUp());
  const play = (): void => void send({ type: 'play', table });

  const watchClock = useEffectEvent((deadline: number) => {
    const leftMs = deadline - now();
    const seconds = Math.ceil(leftMs / 1000);
    if (leftMs <= LAST_CALL_MS && leftMs > 0 && verdict === 'ready') void send({ type: 'play', table }, actUnasked);
    if (seconds > WARNING_SECONDS || (late?.turn === turn && late.seconds === seconds)) return;
    setLate({ turn, seconds });
    if (seconds > 0 && (seconds <= TICKING_SECONDS || isInvalid)) sounds.tick();
  });
  useEffect(() => {
    if (!isOpen || held || view.deadline === null) return;
    const timer = setInterval(watchClock, 100, view.deadline);
    return () => clearInterval(timer);
  }, [isOpen, held, view.deadline]);

  return {
    isOpen,
    verdict,
    isInvalid,
    openingPoints: openingPoints(position, table),
    isRunningOut: isOpen && late?.turn === turn,
    doubt: isOpen && doubtedTurn === turn ? doubt : null,
    dismissDoubt: () => setDoubtedTurn(undefined),
    pass: verdict === 'ready' ? play : draw,
    draw,
    giveUp,
  };
}
