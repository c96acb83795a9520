'use client';

import { type Entry, isRefusal, type Seat, seatsToAct, type TurnGame, type TurnMatch } from '@ludoteca/engine';
import { Notice, TimeHeld, toast, useErrorText } from '@ludoteca/ui';
import { Stage, type TurnUi } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { Component, type ReactElement, type ReactNode, useMemo } from 'react';
import { refused } from '../replay/replay-props';
import { matchAt } from '../replay/turn-frames';
import { NewTrial } from './new-trial';
import { Panel } from './panel';
import { actionEntry, advance, described, stepsOf, type Trial } from './trial';

/** A seat, whichever seat is to act, or nobody's. */
export type Watching = `${Seat}` | 'turn' | 'spectator';

export interface InspectorProps {
  game: TurnGame;
  ui: TurnUi;
  trial: Trial;
  setTrial(trial: Trial): void;
  watching: Watching;
  setWatching(watching: Watching): void;
}

const NO_DRAFTS = {};
const ignore = (): void => {};

export function Inspector(props: InspectorProps): ReactElement {
  const { game, ui, trial, setTrial } = props;
  const t = useTranslations('adminInspector');
  const { steps, fault } = useMemo(() => stepsOf(game, trial), [game, trial]);
  const position = Math.min(trial.position, steps.length - 1);
  const step = steps[position];
  const faulted = (detail: ReactNode): ReactElement => (
    <Stage aside={<NewTrial game={game} trial={trial} setTrial={setTrial} />}>
      <Notice tone="danger">{detail}</Notice>
    </Stage>
  );
  if (!step) return faulted(fault);
  return (
    <Guard of={[ui, trial]} instead={faulted}>
      <Shown {...props} step={step} position={position} last={steps.length - 1}>
        {fault && <Notice tone="warning">{t('broken', { number: steps.length, fault })}</Notice>}
      </Shown>
    </Guard>
  );
}

type ShownProps = InspectorProps & { step: TurnMatch; position: number; last: number; children: ReactNode };

function Shown(props: ShownProps): ReactElement {
  const { game, ui, trial, setTrial, watching, setWatching, step, position, last, children } = props;
  const t = useTranslations('adminInspector');
  const errorText = useErrorText(game.id);
  const names = step.header.seats.map((_, seat) => t('seat', { seat }));
  const chosen = watching === 'turn' ? (seatsToAct(step)[0] ?? 0) : Math.min(Number(watching), names.length - 1);
  const viewer = watching === 'spectator' ? null : chosen;
  const { match, events } = useMemo(() => matchAt(described(step, names), step, viewer), [step, viewer]);

  /** Whatever came after this point in the log is dropped. */
  function append(entry: Entry): boolean {
    try {
      const next = advance(step, entry);
      if (isRefusal(next)) toast(errorText({ reason: next.refused, detail: next.detail }), 'warning');
      else setTrial({ ...trial, entries: [...trial.entries.slice(0, position), entry], position: position + 1 });
      return !isRefusal(next);
    } catch (error) {
      toast(String(error), 'danger');
      return false;
    }
  }

  const aside = (
    <>
      {children}
      <Panel {...{ game, trial, setTrial, watching, setWatching, step, position, last, names, viewer, append }} />
    </>
  );
  return (
    <TimeHeld value>
      <ui.Screen
        mode={viewer === null ? 'watch' : 'play'}
        match={{ ...match, ownSeats: viewer === null ? [] : [viewer] }}
        events={events}
        names={names}
        aside={aside}
        now={() => match.time}
        act={async (action) => viewer !== null && append(actionEntry(step, viewer, action))}
        actUnasked={refused}
        command={refused}
        drafts={NO_DRAFTS}
        sendDraft={ignore}
        viewSeat={(seat) => setWatching(seat === null ? 'turn' : `${seat}`)}
      />
    </TimeHeld>
  );
}

interface GuardProps {
  /** It tries again when one of these changes. */
  of: readonly unknown[];
  instead(fault: string): ReactElement;
  children: ReactNode;
}

/** Work in progress throws, and the next save must still be shown. */
class Guard extends Component<GuardProps, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: String(error) };
  }

  override componentDidUpdate(before: GuardProps): void {
    if (this.state.fault && before.of.some((each, at) => each !== this.props.of[at]))
      this.setState({ fault: undefined });
  }

  override render(): ReactNode {
    return this.state.fault ? this.props.instead(this.state.fault) : this.props.children;
  }
}
