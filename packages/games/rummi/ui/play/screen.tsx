import { Stage } from '@ludoteca/ui/game';
import { type ReactElement, useEffect, useState } from 'react';
import type { Piece } from '../../rules/drafts';
import { Board } from '../board/board';
import { type Desk, rackOf } from '../desk/desk';
import { piecesOf } from '../desk/layout';
import { type Objection, sort, tidy, undo } from '../desk/moves';
import { sounds } from '../sound/effects';
import { useText } from '../text';
import { ActionBar, type Tools } from './action-bar';
import { Cover, coverOf } from './cover';
import { HandlingHelp } from './handling-help';
import { Players } from './players';
import { isSeated, type ScreenProps, sharesDevice } from './props';
import { Scores } from './scores';
import { StatusBar } from './status-bar';
import { othersDraft, useDesk } from './use-desk';
import { useDraft } from './use-draft';
import { useHint } from './use-hint';
import { useMatchKeys } from './use-match-keys';
import { useMatchSounds } from './use-match-sounds';
import { useShortcuts } from './use-shortcuts';
import { useTurn } from './use-turn';

const OBJECTION_MS = 3000;

export function Screen(props: ScreenProps): ReactElement {
  const { match, aside } = props;
  const { view } = match;
  const { desk, setDesk, measure } = useDesk(props);
  const turn = useTurn(props, desk);
  const hint = useHint(props, desk, setDesk);
  const [held, setHeld] = useState<readonly Piece[]>([]);
  const [objection, setObjection] = useObjection();
  useDraft(props, desk, held);
  useMatchSounds(props);

  const cover = coverOf(props);
  const isOwnTurn = view.phase === 'turn' && view.toPlay === match.seat;
  const hidesRack = sharesDevice(props) && match.status === 'active' && !isOwnTurn;
  const isInteractive = isSeated(props) && !cover && !hidesRack;
  const tool = (isUsable: boolean, change: (from: Desk) => Desk): Tools['undo'] =>
    desk !== null &&
    isInteractive &&
    isUsable &&
    (() => {
      sounds.put(3);
      setDesk(change(desk));
    });
  const canUndo = turn.isOpen && desk?.steps.length !== 0;
  const tools: Tools = {
    colour: tool(true, (from) => sort(from, 'colour')),
    number: tool(true, (from) => sort(from, 'number')),
    tidy: tool(desk?.table.length !== 0, tidy),
    undo: tool(canUndo, (from) => undo(from, 1)),
    reset: tool(canUndo, (from) => undo(from, from.steps.length)),
    hint: hint && turn.isOpen ? hint.ask : false,
  };
  useShortcuts({
    ...useMatchKeys(props),
    ...{ c: tools.colour, n: tools.number, t: tools.tidy, u: tools.undo, x: tools.reset, h: tools.hint },
    r: turn.isOpen && turn.draw,
    s: turn.isOpen && turn.pass,
  });

  const onRack = desk ? piecesOf(rackOf(desk)) : [];
  const raised = othersDraft(props)?.held ?? hint?.play?.laid.filter((tile) => onRack.includes(tile)) ?? [];
  const drawn = desk?.drawn[match.seat ?? -1]?.filter((piece) => onRack.includes(piece)) ?? [];

  return (
    <Stage
      aside={aside}
      panel={<Panel {...props} />}
      className="max-lg:aspect-auto! max-lg:h-[max(calc(var(--stage-height)-1rem),34rem)]"
    >
      <div ref={bringIntoView} className="absolute inset-0 flex scroll-my-2 flex-col gap-1.5">
        <div className="grid gap-x-3 gap-y-1.5 max-lg:[@container(max-height:26rem)]:grid-cols-2">
          <Players screen={props} className="auto-cols-fr grid-flow-col gap-1.5 lg:hidden" />
          <StatusBar screen={props} turn={turn} hint={hint} objection={objection} />
        </div>
        <div ref={measure} className="relative min-h-0 flex-1">
          {desk && (
            <Board
              {...{ desk, isInteractive, hidesRack }}
              isMyTurn={turn.isOpen}
              fresh={[...laidByOthers(props), ...drawn]}
              raised={raised}
              onChange={setDesk}
              onHold={setHeld}
              onObjection={setObjection}
            />
          )}
          {cover && <Cover kind={cover} screen={props} />}
        </div>
        {isSeated(props) && (
          <ActionBar tools={tools} turn={turn} offersHints={view.kind !== 'scored'} isPoolEmpty={view.poolSize === 0} />
        )}
      </div>
    </Stage>
  );
}

/** A short window cannot show both the site's header and the whole board, and the board matters more. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** What each of the others laid on their last turn. */
function laidByOthers({ match, mode }: ScreenProps): Piece[] {
  return match.view.players.flatMap(({ lastMove }) =>
    lastMove?.type === 'played' && (lastMove.seat !== match.seat || mode === 'replay') ? lastMove.laid : [],
  );
}

function Panel(props: ScreenProps): ReactElement {
  const t = useText();
  const { view } = props.match;
  return (
    <>
      <Players screen={props} className="gap-2 max-lg:hidden" />
      {view.results.length > 0 && view.toPlay !== null && (
        <div className="shrink-0">
          <Scores {...props} />
        </div>
      )}
      {isSeated(props) && (
        <details
          open={view.kind === 'practice'}
          className="rounded-card border bg-surface px-4 py-2.5 text-sm shadow-card open:pb-4"
        >
          <summary className="font-extrabold">{t('help.title')}</summary>
          <div className="mt-2">
            <HandlingHelp />
          </div>
        </details>
      )}
    </>
  );
}

/** Says for a moment why a tile would not move. */
function useObjection(): [Objection | null, (objection: Objection) => void] {
  const [shown, setShown] = useState<{ objection: Objection } | null>(null);
  useEffect(() => {
    const timer = shown ? setTimeout(setShown, OBJECTION_MS, null) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return [shown?.objection ?? null, (objection) => setShown({ objection })];
}
