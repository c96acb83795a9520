import { confirm, useSettings } from '@ludoteca/ui';
import { Stage } from '@ludoteca/ui/game';
import { type ReactElement, useEffect, useState } from 'react';
import type { Piece } from '../../rules/drafts';
import { Board } from '../board/board';
import type { Desk } from '../desk/desk';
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

  const draft = othersDraft(props);
  const laidByOthers = view.players.flatMap(({ lastMove }) =>
    lastMove?.type === 'played' && (lastMove.seat !== match.seat || props.mode === 'replay') ? lastMove.laid : [],
  );
  const layer = (view.seating.indexOf(view.toPlay ?? 0) + (draft ? 0 : view.seating.length - 1)) % view.seating.length;

  return (
    <Stage
      aside={aside}
      panel={<Panel {...props} />}
      className="max-lg:aspect-auto! max-lg:h-[max(calc(var(--stage-height)-1rem),34rem)]"
    >
      <div className="absolute inset-0 flex flex-col gap-1.5">
        <div className="grid gap-x-3 gap-y-1.5 [@container(max-height:26rem)]:grid-cols-2">
          <Players {...props} />
          <StatusBar screen={props} turn={turn} hint={hint} objection={objection} />
        </div>
        <div ref={measure} className="relative min-h-0 flex-1">
          {desk && (
            <Board
              {...{ desk, isInteractive, hidesRack }}
              isMyTurn={turn.isOpen}
              fresh={[
                ...laidByOthers,
                ...(desk.drawn[match.seat ?? -1] ?? []).filter((piece) => view.rack?.some((tile) => tile === piece)),
              ]}
              raised={
                draft?.held ?? hint?.play?.laid.filter((tile) => !desk.table.some(({ piece }) => piece === tile)) ?? []
              }
              layerAt={(layer + 0.5) / view.seating.length}
              onChange={setDesk}
              onHold={setHeld}
              onObjection={setObjection}
            />
          )}
          {cover && <Cover kind={cover} screen={props} />}
        </div>
        {props.mode === 'play' && (
          <ActionBar tools={tools} turn={turn} offersHints={view.kind !== 'scored'} isPoolEmpty={view.poolSize === 0} />
        )}
      </div>
    </Stage>
  );
}

function Panel(props: ScreenProps): ReactElement {
  const t = useText();
  const { view } = props.match;
  return (
    <>
      {view.rounds > 1 && view.toPlay !== null && <Scores {...props} />}
      {isSeated(props) && (
        <details className="rounded-card border bg-surface px-4 py-2.5 text-sm shadow-card open:pb-4">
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

function useMatchKeys({
  match: { commands },
  command,
}: ScreenProps): Record<'p' | 'm' | 'escape', (() => unknown) | undefined> {
  const t = useText();
  const { settings, update } = useSettings();
  const pausing = (['pause', 'unpause'] as const).find((each) => commands.includes(each));
  const leaving = (['abort', 'leave'] as const).find((each) => commands.includes(each));
  const isSilent = !settings.music && !settings.effects;
  return {
    p: pausing && (() => command(pausing)),
    m: () => update({ music: isSilent, effects: isSilent }),
    escape:
      leaving &&
      (async () => {
        const question = {
          title: t('leave.title'),
          body: t(`leave.${leaving}`),
          action: t('help.leave'),
          danger: true,
        };
        if (await confirm(question)) await command(leaving);
      }),
  };
}
