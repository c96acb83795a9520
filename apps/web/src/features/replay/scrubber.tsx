'use client';

import { Card, IconButton, Segmented } from '@ludoteca/ui';
import { isForPage } from '@ludoteca/ui/game';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';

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
  /** The position in words. */
  readout: string;
  seek(position: number): void;
  children?: ReactNode;
}

export function Scrubber({ playback, position, last, stride, readout, seek, children }: ScrubberProps): ReactElement {
  const t = useTranslations('replay');

  function goTo(wanted: number): void {
    playback.setPlaying(false);
    seek(Math.max(0, Math.min(wanted, last)));
  }

  function toggle(): void {
    if (position >= last) seek(0);
    playback.setPlaying(!playback.playing);
  }

  useEffect(() => {
    const targets: Record<string, number> = {
      ArrowLeft: position - stride,
      ArrowRight: position + stride,
      Home: 0,
      End: last,
    };
    function press(event: KeyboardEvent): void {
      const target = targets[event.key];
      if (target === undefined || event.defaultPrevented || isForPage(event)) return;
      event.preventDefault();
      goTo(target);
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });

  return (
    <Card
      flush
      role="region"
      aria-label={t('controls')}
      className="-order-1 flex shrink-0 flex-col gap-2.5 p-3 text-ink"
    >
      <div className="flex items-center gap-3">
        <input
          type="range"
          aria-label={t('position')}
          aria-valuetext={readout}
          max={last}
          value={position}
          onChange={(event) => goTo(event.target.valueAsNumber)}
          className="h-6 min-w-0 flex-1 accent-accent-ink"
        />
        <span className="font-bold text-muted text-sm tabular-nums">{readout}</span>
      </div>
      <div className="flex items-center justify-center gap-1.5">
        <IconButton label={t('first')} icon={<ChevronFirst />} onClick={() => goTo(0)} />
        <IconButton label={t('back')} icon={<ChevronLeft />} onClick={() => goTo(position - stride)} />
        <IconButton
          size="lg"
          variant="accent"
          label={playback.playing ? t('pause') : t('play')}
          icon={playback.playing ? <Pause /> : <Play />}
          onClick={toggle}
        />
        <IconButton label={t('forward')} icon={<ChevronRight />} onClick={() => goTo(position + stride)} />
        <IconButton label={t('last')} icon={<ChevronLast />} onClick={() => goTo(last)} />
      </div>
      <Segmented
        label={t('speed')}
        value={playback.speed}
        onChange={playback.setSpeed}
        options={SPEEDS.map((value) => ({ value, label: t('times', { value }) }))}
      />
      {children}
    </Card>
  );
}
