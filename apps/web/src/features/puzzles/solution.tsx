'use client';

import { IconButton } from '@ludoteca/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useState } from 'react';
import { useStepKeys } from '../replay/use-step-keys';

const STEP_MS = 1100;

export interface Solution {
  /** Null until it is asked for, so that a player may try again without having seen it. */
  position: number | null;
  last: number;
  /** Plays it from the start, until the player takes over with `goTo`. */
  play(): void;
  goTo(position: number): void;
}

/** A place among the positions of a solution, of which there are none while a try is open. */
export function useSolution(views: readonly unknown[] = []): Solution {
  const [place, setPlace] = useState<{ position: number; isPlaying?: boolean }>();
  const last = views.length - 1;

  useEffect(() => {
    if (!place?.isPlaying || place.position >= last) return;
    const timer = setTimeout(() => setPlace({ ...place, position: place.position + 1 }), STEP_MS);
    return () => clearTimeout(timer);
  }, [place, last]);

  return {
    position: place && last >= 0 ? place.position : null,
    last,
    play: () => setPlace({ position: 0, isPlaying: true }),
    goTo: (wanted) => setPlace({ position: Math.max(0, Math.min(wanted, last)) }),
  };
}

export function SolutionStepper({ position, last, goTo }: Solution & { position: number }): ReactElement {
  const t = useTranslations();
  useStepKeys({ position, last }, goTo);
  return (
    <fieldset
      aria-label={t('puzzles.solution')}
      className="flex grow items-center justify-between rounded-xl bg-sunken"
    >
      <IconButton label={t('replay.back')} icon={<ChevronLeft />} onClick={() => goTo(position - 1)} />
      <span className="whitespace-nowrap font-bold text-sm tabular-nums">
        {position} / {last}
      </span>
      <IconButton label={t('replay.forward')} icon={<ChevronRight />} onClick={() => goTo(position + 1)} />
    </fieldset>
  );
}
