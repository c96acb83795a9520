import { playEffect, type SoundTone, type Tune, useMusic } from '@ludoteca/ui/game';
import { useEffect } from 'react';
import type { OstrichEvent } from '../rules';
import { STRIDE_MS } from './board/runner';

/** A thumb piano over a hand drum, on five notes. */
const TUNE: Tune = {
  bpm: 104,
  voices: [
    {
      wave: 'triangle',
      volume: 0.05,
      notes:
        'G4 . B4 D5 . E5 D5 . B4 . A4 G4 . E4 G4 . A4 . B4 A4 . G4 E4 . D4 . E4 G4 . A4 G4 . D5 . E5 G5 . E5 D5 . B4 . D5 B4 . A4 G4 . E4 . G4 A4 . B4 A4 . G4 . . D4 . G4 . .',
    },
    {
      wave: 'sine',
      volume: 0.08,
      notes: 'G2 . . G2 . . D3 . E2 . . E2 . . B2 . C3 . . C3 . . G2 . D3 . . D3 . . A2 .',
    },
    { wave: 'noise', volume: 0.03, notes: 'C3 . . C6 . C3 C6 .' },
  ],
};

const RATTLE: SoundTone[] = [0, 55, 125, 210, 320].map((delayMs) => ({
  wave: 'noise',
  pitch: 2400 - 3 * delayMs,
  durationMs: 45,
  delayMs,
}));

function tonesOf(event: OstrichEvent): SoundTone[] {
  switch (event.type) {
    case 'rolled':
    case 'rerolled':
      return RATTLE;
    case 'moved':
      return event.path.map(({ over }, index) => ({
        delayMs: index * STRIDE_MS,
        ...(over ? { pitch: 260, slideTo: 780, durationMs: 180 } : { pitch: 170, slideTo: 90, durationMs: 80 }),
      }));
    case 'scared':
      return [
        { wave: 'sawtooth', pitch: 900, slideTo: 220, durationMs: 380, volume: 0.1 },
        { wave: 'noise', pitch: 400, durationMs: 160, delayMs: 420 },
      ];
    case 'calmed':
      return [{ wave: 'triangle', pitch: 'D4', slideTo: 'B4', durationMs: 320 }];
    case 'placed':
      return ['G4', 'B4', 'D5', 'G5'].map((pitch, index) => ({
        wave: 'triangle',
        pitch,
        durationMs: 260,
        delayMs: 500 + 110 * index,
      }));
    case 'passed':
      return [{ pitch: 'E3', durationMs: 120, volume: 0.15 }];
  }
}

export function useSounds(events: readonly OstrichEvent[], isRacing: boolean): void {
  useMusic(isRacing ? TUNE : null);
  useEffect(() => {
    if (events.length > 0) playEffect(events.flatMap(tonesOf));
  }, [events]);
}
