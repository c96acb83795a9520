'use client';

import { type Entry, eventsFor, seatsToAct, type TurnMatch, type Viewer } from '@ludoteca/engine';
import { Button, Card, IconButton, Notice, Select, Tabs, toast } from '@ludoteca/ui';
import { Bot, ChevronLeft, ChevronRight, TimerOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { InspectorProps, Watching } from './inspector';
import { NewTrial } from './new-trial';
import { actionEntry, botAction } from './trial';

interface PanelProps extends Omit<InspectorProps, 'ui'> {
  step: TurnMatch;
  position: number;
  last: number;
  names: readonly string[];
  viewer: Viewer;
  append(entry: Entry): boolean;
}

/** Indented, but with each list or object that holds no other on one line. */
function Json({ value }: { value: unknown }): ReactElement {
  const text = JSON.stringify(value, null, 2) ?? '';
  const compact = text.replace(/[[{]\n[^[\]{}]*[\]}]/g, (flat) => flat.replace(/\n\s*/g, ' '));
  return <pre className="wrap-anywhere whitespace-pre-wrap rounded-lg bg-sunken p-2 text-xs">{compact}</pre>;
}

export function Panel(props: PanelProps): ReactElement {
  const { game, trial, setTrial, watching, setWatching, step, position, last, names, viewer, append } = props;
  const t = useTranslations('adminInspector');
  const { rules, state, standing } = step;
  const seek = (to: number): void => setTrial({ ...trial, position: to });
  const [awaited] = seatsToAct(step);
  const deadline = standing.status === 'active' ? rules.deadline(state) : null;

  async function askBot(seat: number): Promise<void> {
    append(actionEntry(step, seat, await botAction(game, step, seat)));
  }

  const log = (
    <ol className="text-xs">
      {[...trial.entries.entries()].map(([at, entry]) => (
        <li key={at}>
          <button
            type="button"
            disabled={at >= last}
            aria-current={at + 1 === position}
            onClick={() => seek(at + 1)}
            className="wrap-anywhere w-full rounded-md p-1 text-left font-mono disabled:line-through aria-[current=true]:bg-accent-soft"
          >
            {at + 1}. {entry.type === 'action' ? `${names[entry.seat]} ${JSON.stringify(entry.action)}` : t('timeOut')}
          </button>
        </li>
      ))}
    </ol>
  );
  const seen = { view: rules.view(state, viewer), events: eventsFor(step, viewer) };
  return (
    <Card flush role="region" aria-label={t('title')} className="flex shrink-0 flex-col gap-2 p-3">
      {standing.outcome && (
        <Notice tone="success">
          {t('over', { reason: standing.outcome.reason, ranks: standing.outcome.ranks.join(', ') })}
        </Notice>
      )}
      {standing.status === 'aborted' && <Notice>{t('aborted')}</Notice>}
      <Select
        aria-label={t('viewer')}
        value={watching}
        onChange={({ target }) => setWatching(target.value as Watching)}
      >
        <option value="turn">{t('turn')}</option>
        {[...names.entries()].map(([seat, name]) => (
          <option key={seat} value={seat}>
            {name}
          </option>
        ))}
        <option value="spectator">{t('spectator')}</option>
      </Select>
      <div className="flex items-center justify-between gap-2 font-bold tabular-nums">
        <IconButton
          label={t('back')}
          icon={<ChevronLeft />}
          disabled={position === 0}
          onClick={() => seek(position - 1)}
        />
        {position} / {last}
        <IconButton
          label={t('forward')}
          icon={<ChevronRight />}
          disabled={position === last}
          onClick={() => seek(position + 1)}
        />
      </div>
      <div className="grid grid-cols-2 gap-2">
        <Button
          size="sm"
          variant="secondary"
          icon={<Bot />}
          disabled={awaited === undefined}
          onClick={() => askBot(awaited ?? 0).catch((error) => toast(String(error), 'danger'))}
        >
          {t('bot')}
        </Button>
        <Button
          size="sm"
          variant="secondary"
          icon={<TimerOff />}
          disabled={deadline === null}
          onClick={() => append({ type: 'timeout', at: deadline ?? 0, wall: deadline ?? 0 })}
        >
          {t('timeOut')}
        </Button>
      </div>
      <Tabs
        tabs={[
          { id: 'state', label: t('state'), content: <Json value={state} /> },
          { id: 'view', label: t('view'), content: <Json value={seen} /> },
          { id: 'log', label: t('log'), content: log },
          { id: 'new', label: t('new'), content: <NewTrial game={game} trial={trial} setTrial={setTrial} /> },
        ]}
      />
    </Card>
  );
}
