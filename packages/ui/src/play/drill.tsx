'use client';

import clsx from 'clsx';
import { ArrowRight, Eye, GraduationCap, RotateCw, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Fragment, type MouseEvent, type ReactElement, type ReactNode, useState } from 'react';
import { Button, IconButton } from '../controls/button';
import { Empty } from '../display/states';
import { type Tone, toneFill, toneIcons, toneText } from '../display/tone';
import { playEffect, type SoundTone } from '../sound/synth';

const FOUND: SoundTone[] = ['E5', 'A5'].map((pitch, at) => ({ pitch, durationMs: 260, delayMs: at * 90 }));

/** A press of Skip this soon after a position appears is the second half of a double tap. */
const DOUBLE_TAP_MS = 500;

type Outcome = 'found' | 'shown';

/** Where the player is in a drill. */
export interface DrillStep {
  /** From 0. */
  index: number;
  total: number;
  /** Undefined while the player is still looking for the answer. */
  outcome: Outcome | undefined;
  settle(outcome: Outcome): void;
  next(): void;
  close(): void;
}

interface DrillProps<Item> {
  items: readonly Item[];
  onClose(): void;
  /** Draws one position, with a `DrillPanel`. It is mounted afresh for each. */
  children(item: Item, step: DrillStep): ReactNode;
}

/** Takes a player through the positions in which they went wrong, and then again through those that they did not solve. */
export function Drill<Item>({ items, onClose, children }: DrillProps<Item>): ReactElement {
  const t = useTranslations('drill');
  const [round, setRound] = useState(items);
  const [index, setIndex] = useState(0);
  const [outcomes, setOutcomes] = useState<Readonly<Record<number, Outcome>>>({});
  const item = round[index];

  function settle(outcome: Outcome): void {
    if (outcome === 'found') playEffect(FOUND);
    setOutcomes((old) => ({ [index]: outcome, ...old }));
  }
  if (item !== undefined) {
    const next = () => setIndex(index + 1);
    const step = { index, total: round.length, outcome: outcomes[index], settle, next, close: onClose };
    return <Fragment key={index}>{children(item, step)}</Fragment>;
  }

  const rest = round.filter((_, at) => outcomes[at] !== 'found');
  function again(): void {
    setRound(rest);
    setIndex(0);
    setOutcomes({});
  }
  return (
    <div role="status" className="m-auto p-4">
      <Empty
        icon={<GraduationCap />}
        title={t('result', { found: items.length - rest.length, total: items.length })}
        action={
          <>
            {rest.length > 0 && (
              <Button icon={<RotateCw />} onClick={again}>
                {t('again')}
              </Button>
            )}
            <Button variant="secondary" onClick={onClose}>
              {t('close')}
            </Button>
          </>
        }
      />
    </div>
  );
}

interface DrillPanelProps {
  step: DrillStep;
  tone: Tone;
  /** What is asked, or what became of the last try. */
  children: ReactNode;
}

export function DrillPanel({ step, tone, children }: DrillPanelProps): ReactElement {
  const t = useTranslations('drill');
  const { index, total, outcome } = step;
  const Icon = toneIcons[tone];
  const [shownAt] = useState(() => performance.now());
  function goOn({ timeStamp }: MouseEvent): void {
    if (outcome || timeStamp - shownAt > DOUBLE_TAP_MS) step.next();
  }
  return (
    <section aria-label={t('title')} className="grid shrink-0 gap-1 rounded-xl border bg-surface p-1 lg:gap-3 lg:p-3">
      <h2 className="text-xl max-lg:sr-only">{t('title')}</h2>
      <p
        role="status"
        className={clsx(
          'flex min-h-11 items-center gap-2 rounded-lg px-2 py-1 font-semibold text-sm leading-tight lg:min-h-20 lg:text-base',
          toneFill[tone],
        )}
      >
        <Icon className={clsx('size-5 shrink-0', toneText[tone])} />
        {children}
      </p>
      <div className="flex items-center gap-1">
        <IconButton size="sm" label={t('close')} icon={<X />} onClick={step.close} />
        <label className="mr-1 grid min-w-0 flex-1 font-bold text-muted text-xs tabular-nums">
          {t('progress', { number: index + 1, total })}
          <progress max={total} value={outcome ? index + 1 : index} />
        </label>
        <Button
          variant="secondary"
          size="sm"
          icon={<Eye />}
          disabled={outcome !== undefined}
          onClick={() => step.settle('shown')}
        >
          {t('answer')}
        </Button>
        <Button variant={outcome ? 'primary' : 'secondary'} size="sm" icon={<ArrowRight />} onClick={goOn}>
          {t(outcome ? 'next' : 'skip')}
        </Button>
      </div>
    </section>
  );
}
