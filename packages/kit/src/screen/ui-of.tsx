import { type ReactElement, useRef, useState } from 'react';
import type { Acted, SimplePuzzleView, SimpleView } from '../simple/contract';
import type { BoardModule } from './board';
import { BoardBox } from './board-box';
import { Clock, PlayerPlate, Stage, useText } from './club';
import type { GameUi, PuzzleUi, TurnScreenProps, TurnUi } from './contract';
import { puzzleUiOf } from './puzzle-of';

type FrameProps = TurnScreenProps<SimpleView, unknown, Acted> & { id: string; board: BoardModule };

/** A game's whole UI, from all that its screen's file exports. That may be a whole UI already. */
export function uiOf(exported: BoardModule | { default: GameUi }, id: string): GameUi {
  if ('kind' in exported.default) return exported.default;
  const board = exported as BoardModule;
  const ui: TurnUi<SimpleView, unknown, Acted, PuzzleUi<SimplePuzzleView>> = {
    kind: 'turn',
    Screen: (props) => <Frame {...props} id={id} board={board} />,
    Rules: board.Rules ?? (() => <Prose id={id} message="rules" />),
    About: () => <Prose id={id} message="about" />,
    puzzle: puzzleUiOf(board, id),
  };
  return ui as TurnUi;
}

function Prose({ id, message }: { id: string; message: string }): ReactElement {
  return <p style={{ whiteSpace: 'pre-line' }}>{useText(id)(message)}</p>;
}

function Frame({ id, board, match, mode, names, aside, events, act, now }: FrameProps): ReactElement {
  const { aspect = 1, colours } = board;
  const { view, seat, toAct } = match;
  const t = useText(id);
  const [isSending, send] = useOneAtATime(act);
  const canAct = mode === 'play' && seat !== null && toAct.includes(seat) && !match.paused && !isSending;

  const players = [...names.entries()].map(([each, name]) => (
    <PlayerPlate
      key={each}
      name={name}
      colour={colours?.[each]}
      bot={Boolean(match.seats[each]?.bot ?? match.standIns[each])}
      active={toAct.includes(each)}
      away={match.away.some((absence) => absence.seat === each)}
    >
      {toAct.includes(each) && view.deadline !== null && (
        <Clock remainingMs={view.deadline - now()} running={mode !== 'replay'} size="sm" />
      )}
    </PlayerPlate>
  ));
  return (
    <Stage aside={aside} panel={players} aspect={aspect}>
      <BoardBox
        board={board}
        view={view.game}
        seat={seat}
        toAct={toAct[0] ?? null}
        canAct={canAct}
        legalActions={canAct ? view.legalActions : []}
        act={send}
        last={events.at(-1) ?? null}
        outcome={match.outcome ?? null}
        names={names}
        t={t}
      />
    </Stage>
  );
}

/** Drops an action while another is on its way. On a shared device, a double tap would play the next seat's turn too. */
function useOneAtATime(act: FrameProps['act']): [boolean, FrameProps['act']] {
  const [isSending, setSending] = useState(false);
  const busy = useRef(false);
  async function send(action: unknown): Promise<boolean> {
    if (busy.current) return false;
    busy.current = true;
    setSending(true);
    return act(action).finally(() => {
      busy.current = false;
      setSending(false);
    });
  }
  return [isSending, send];
}
