'use client';

import { Button, Card, Segmented, Switch } from '@ludoteca/ui';
import { isForPage } from '@ludoteca/ui/game';
import { Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from 'react';
import { STANCES } from '../../bots/dummy';
import { BUTTONS } from '../../pack/schema/states';
import { BUTTON_BITS } from '../../rules/pad';
import type { Rehearsal } from '../../rules/rehearsal';
import { FightView, type FightViewProps } from '../fight-view';
import { useEachFrame, usePads } from '../input/pads';
import { usePauseKey } from '../match-pause';
import { Arrow, Motion } from '../move-list';
import { usePackText } from '../pack-text';
import { Labelled } from './preferences';
import type { Practice } from './use-practice';

const OVERLAY = 'pointer-events-none absolute rounded-[0.8cqw] bg-[#1d1220c8] text-[max(12px,1.45cqw)]';
const signed = (ticks: number | null) => (ticks === null ? '–' : ticks > 0 ? `+${ticks}` : ticks);

function FrameData({ move, startup, active, duration, damage, onHit, onBlock }: Rehearsal): ReactElement {
  const t = useTranslations('games.fighter');
  const text = usePackText();
  const figures = {
    startup: startup || '–',
    active: active || '–',
    duration,
    damage,
    onHit: signed(onHit),
    onBlock: signed(onBlock),
  };
  return (
    <section
      aria-label={t('training.frameData')}
      className={`${OVERLAY} inset-x-0 bottom-[0.6cqw] mx-auto flex w-fit gap-[1.4cqw] whitespace-nowrap px-[1.2cqw]`}
    >
      <strong className="text-lamp">{move.name ? text(move.name) : <Motion {...move} />}</strong>
      {Object.entries(figures).map(([name, figure]) => (
        <span key={name}>
          {t(`training.${name}`)} <strong>{figure}</strong>
        </span>
      ))}
    </section>
  );
}

/** The picture, with the input display and the last move's frame data over it. */
export function PracticeView({
  practice,
  onFrame,
}: { practice: Practice } & Pick<FightViewProps, 'onFrame'>): ReactElement {
  const t = useTranslations('games.fighter');
  const { session, boxes, paused, presses, lastMove, onError } = practice;
  const watchStart = usePauseKey(() => practice.setPaused(!paused));
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (isForPage(event)) return;
    if (event.code === 'Period') practice.step();
    else if (event.code === 'Backspace') practice.reset();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const pads = usePads();
  // A paused session reads no input, and Start must still be heard.
  useEachFrame(() => watchStart(pads.read('either')), paused);

  return (
    <>
      <FightView
        key={practice.key}
        {...{ session, boxes, onError }}
        names={[t('player', { number: 1 }), t('training.dummy')]}
        onInput={(input) => {
          watchStart(input);
          practice.onInput(input);
        }}
        onFrame={(frame) => {
          practice.onFrame(frame);
          onFrame?.(frame);
        }}
      />
      <ol
        aria-label={t('training.inputs')}
        className={`${OVERLAY} top-[20cqw] left-[1cqw] max-h-[32cqw] min-w-[6cqw] overflow-hidden px-[0.8cqw] font-bold empty:hidden`}
      >
        {presses.map(({ serial, direction, buttons }) => (
          <li key={serial}>
            <Arrow direction={direction} />{' '}
            <span className="text-lamp">
              {BUTTONS.filter((button) => buttons & BUTTON_BITS[button])
                .map((button) => t(`short.${button}`))
                .join(' ')}
            </span>
          </li>
        ))}
      </ol>
      {lastMove && <FrameData {...lastMove} />}
    </>
  );
}

export function PracticeCard({ practice, children }: { practice: Practice; children?: ReactNode }): ReactElement {
  const t = useTranslations('games.fighter');
  const { paused } = practice;
  return (
    <Card className="grid gap-3">
      {children}
      <Labelled label={t('training.stance')}>
        <Segmented
          label={t('training.stance')}
          value={practice.stance}
          onChange={practice.setStance}
          options={STANCES.map((value) => ({ value, label: t(`training.${value}`) }))}
        />
      </Labelled>
      <Switch label={t('training.boxes')} checked={practice.boxes} onCheckedChange={practice.setBoxes} />
      <div className="flex flex-wrap gap-1.5">
        <Button
          size="sm"
          variant="secondary"
          icon={paused ? <Play /> : <Pause />}
          onClick={() => practice.setPaused(!paused)}
        >
          {t(paused ? 'pause.resume' : 'pause.pause')}
        </Button>
        <Button size="sm" variant="secondary" icon={<StepForward />} onClick={practice.step}>
          {t('training.step')}
        </Button>
        <Button size="sm" variant="secondary" icon={<RotateCcw />} onClick={practice.reset}>
          {t('training.reset')}
        </Button>
      </div>
      <p className="pointer-coarse:hidden text-muted text-xs">{t('training.keys')}</p>
    </Card>
  );
}
