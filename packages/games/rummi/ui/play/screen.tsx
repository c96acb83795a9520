import { Extras, Stage, useLayout } from '@ludoteca/ui/game';
import { type ReactElement, useState } from 'react';
import type { Piece } from '../../rules/drafts';
import { Board } from '../board/board';
import { rackOf } from '../desk/desk';
import { piecesOf } from '../desk/layout';
import { ActionBar } from './action-bar';
import { Cover, coverOf } from './cover';
import { FoldedHelp } from './handling-help';
import { Players } from './players';
import { isSeated, type ScreenProps, sharesDevice } from './props';
import { Scores } from './scores';
import { StatusBar } from './status-bar';
import { deskTools, type Tools, toolKeys } from './tools';
import { othersDraft, useDesk } from './use-desk';
import { useDraft } from './use-draft';
import { useHint } from './use-hint';
import { useMatchKeys } from './use-match-keys';
import { useMatchSounds } from './use-match-sounds';
import { useObjection } from './use-objection';
import { useShortcuts } from './use-shortcuts';
import { useTurn } from './use-turn';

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
  const isWide = useLayout() === 'wide';

  const cover = coverOf(props);
  const isOwnTurn = view.phase === 'turn' && view.toPlay === match.seat;
  const hidesRack = sharesDevice(props) && match.status === 'active' && !isOwnTurn;
  const isInteractive = isSeated(props) && !cover && !hidesRack;
  const tools: Tools = {
    ...deskTools(isInteractive ? desk : null, setDesk, turn.isOpen),
    hint: hint && turn.isOpen ? hint.ask : false,
  };
  useShortcuts({
    ...useMatchKeys(props),
    ...toolKeys(tools),
    r: turn.isOpen && turn.draw,
    s: turn.isOpen && turn.pass,
  });

  const onRack = desk ? piecesOf(rackOf(desk)) : [];
  const raised = othersDraft(props)?.held ?? hint?.play?.laid.filter((tile) => onRack.includes(tile)) ?? [];
  const drawn = desk?.drawn[match.seat ?? -1]?.filter((piece) => onRack.includes(piece)) ?? [];

  const status = <StatusBar screen={props} turn={turn} hint={hint} objection={objection} />;
  const actions = isSeated(props) && (
    <ActionBar tools={tools} turn={turn} offersHints={view.kind !== 'scored'} isPoolEmpty={view.poolSize === 0} />
  );
  // On a phone the result takes the players' room, and names them itself.
  const panel = (isWide || match.status === 'active' || props.mode === 'replay') && (
    <div className="grid gap-1">
      <Players
        screen={props}
        className="gap-1 upright:auto-cols-fr upright:grid-flow-col sideways:grid-cols-2 lg:gap-2"
      />
      {!isWide && status}
    </div>
  );
  const controls = (
    <>
      {!isWide && match.status === 'active' && actions}
      <Extras>
        <Reference {...props} />
      </Extras>
    </>
  );

  return (
    <Stage aspect="fill" aside={aside} panel={panel} controls={controls}>
      <div className="absolute inset-0 flex flex-col gap-1.5">
        {isWide && status}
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
        {isWide && actions}
      </div>
    </Stage>
  );
}

/** What each of the others laid on their last turn. */
function laidByOthers({ match, mode }: ScreenProps): Piece[] {
  return match.view.players.flatMap(({ lastMove }) =>
    lastMove?.type === 'played' && (lastMove.seat !== match.seat || mode === 'replay') ? lastMove.laid : [],
  );
}

function Reference(props: ScreenProps): ReactElement {
  const { view } = props.match;
  return (
    <>
      {view.results.length > 0 && view.toPlay !== null && (
        <div className="shrink-0">
          <Scores {...props} />
        </div>
      )}
      {isSeated(props) && <FoldedHelp open={view.kind === 'practice'} />}
    </>
  );
}
