'use client';

import { Card, IconButton, Segmented, useStayAwake } from '@ludoteca/ui';
import { Extras } from '@ludoteca/ui/game';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useStepKeys } from './use-step-keys';

const SPEEDS = [0.5, 1, 2, 4];

export interface Playback {
  playing: boolean;
  speed: number;
  setPlaying(playing: boolean): void;
  setSpeed(speed: number): void;
}

export function usePlayback({ autoplay = false } = {}): Playback {
  const [playing, setPlaying] = useState(autoplay);
  const [speed, setSpeed] = useState(1);
  return { playing, speed, setPlaying, setSpeed };
}

interface ScrubberProps {
  playback: Playback;
  position: number;
  last: number;
  /** How far one step back or forward goes. */
  stride: number;
  /** A position in words. */
  describe(position: number): string;
  seek(position: number): void;
  children?: ReactNode;
}

export function Scrubber({ playback, position, last, stride, describe, seek, children }: ScrubberProps): ReactElement {
  const t = useTranslations('replay');
  const readoutAt = (at: number): string => `${describe(at)} / ${describe(last)}`;
  useStayAwake(playback.playing);

  function goTo(wanted: number): void {
    playback.setPlaying(false);
    seek(Math.max(0, Math.min(wanted, last)));
  }

  function toggle(): void {
    if (position >= last) seek(0);
    playback.setPlaying(!playback.playing);
  }

  useStepKeys({ position, last, stride }, goTo);

  return (
    <Card
      flush
      role="region"
      aria-label={t('controls')}
      className="flex shrink-0 flex-col text-ink max-lg:order-last max-lg:mt-auto max-lg:px-3 max-lg:pb-1 lg:-order-2 lg:gap-2.5 lg:p-3"
    >
      <div className="flex items-center gap-3">
        <input
          type="range"
          aria-label={t('position')}
          aria-valuetext={readoutAt(position)}
          max={last}
          value={position}
          onChange={(event) => goTo(event.target.valueAsNumber)}
          className="h-11 lg:h-6 min-w-0 flex-1 accent-accent-ink"
        />
        {/* As wide as it will ever be, so that the slider keeps its length. */}
        <span
          data-widest={readoutAt(last)}
          className="text-right font-bold text-muted text-sm tabular-nums after:invisible after:block after:h-0 after:content-[attr(data-widest)]"
        >
          {readoutAt(position)}
        </span>
      </div>
      <div className="flex items-center justify-around gap-1.5 lg:justify-center">
        <IconButton label={t('first')} icon={<ChevronFirst />} onClick={() => goTo(0)} />
        <IconButton label={t('back')} icon={<ChevronLeft />} onClick={() => goTo(position - stride)} />
        <IconButton
          size="lg"
          variant="accent"
          className="max-lg:h-11"
          label={playback.playing ? t('pause') : t('play')}
          icon={playback.playing ? <Pause /> : <Play />}
          onClick={toggle}
        />
        <IconButton label={t('forward')} icon={<ChevronRight />} onClick={() => goTo(position + stride)} />
        <IconButton label={t('last')} icon={<ChevronLast />} onClick={() => goTo(last)} />
      </div>
      <Extras>
        <Segmented
          label={t('speed')}
          value={playback.speed}
          onChange={playback.setSpeed}
          options={SPEEDS.map((value) => ({ value, label: t('times', { value }) }))}
        />
        {children}
      </Extras>
    </Card>
  );
}
