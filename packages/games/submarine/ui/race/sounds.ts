import type { SoundTone, Tune } from '@ludoteca/ui/game';
import type { Happening } from './happenings';

function chime(notes: string, stepMs: number, durationMs: number): SoundTone[] {
  return notes
    .split(' ')
    .map((pitch, index) => ({ wave: 'triangle', pitch, durationMs, delayMs: index * stepMs, volume: 0.2 }));
}

export const EFFECTS: Record<Happening['type'], readonly SoundTone[]> = {
  count: [{ pitch: 'A5', durationMs: 500, volume: 0.22 }],
  go: [
    { pitch: 'A6', durationMs: 900, volume: 0.18 },
    { wave: 'sawtooth', pitch: 'A2', durationMs: 700, attackMs: 40, volume: 0.12 },
  ],
  blow: [
    { wave: 'noise', pitch: 420, slideTo: 120, durationMs: 220, volume: 0.5 },
    { wave: 'triangle', pitch: 130, slideTo: 55, durationMs: 320, volume: 0.45 },
  ],
  coin: chime('E6 B6', 60, 160),
  banked: chime('E5 G#5 B5 E6 G#6', 55, 240),
  beacon: chime('D5 A5 F#6', 120, 900),
  checkpoint: chime('G5 D6', 80, 320),
  lap: chime('G5 B5 D6 G6', 80, 360),
  finish: chime('D5 F#5 A5 D6 A5 D6', 120, 600),
  wreck: [
    { wave: 'noise', pitch: 700, slideTo: 60, durationMs: 1100, volume: 0.55 },
    { wave: 'triangle', pitch: 'A3', slideTo: 'A1', durationMs: 1400, volume: 0.3 },
  ],
  splash: [{ wave: 'noise', pitch: 2400, slideTo: 600, durationMs: 380, attackMs: 20, volume: 0.22 }],
  breath: [0, 1, 2, 3].map((step) => ({
    pitch: 320 + step * 110,
    slideTo: 760 + step * 190,
    durationMs: 90,
    delayMs: step * 65,
    volume: 0.13,
  })),
  gasp: [0, 170].map((delayMs) => ({ wave: 'square', pitch: 'E5', durationMs: 110, delayMs, volume: 0.06 })),
};

/** A jig in D. */
export const RACE_TUNE: Tune = {
  bpm: 108,
  stepsPerBeat: 3,
  voices: [
    {
      wave: 'triangle',
      notes: `D5 - F#5 A5 - F#5 | G5 - B5 A5 - - | F#5 - D5 E5 F#5 G5 | E5 - C#5 A4 - . |
              D5 - F#5 A5 - D6 | B5 A5 G5 F#5 - - | G5 - E5 A5 G5 E5 | D5 - - . . . |
              B4 - D5 F#5 - D5 | G5 F#5 E5 D5 - B4 | A4 - D5 F#5 - A5 | G5 - F#5 E5 - . |
              B4 - D5 G5 - B5 | A5 - F#5 D5 - F#5 | E5 F#5 G5 C#5 - E5 | D5 - - . . .`,
    },
    {
      wave: 'sine',
      volume: 0.11,
      notes: `D3 - . A2 - . | G2 - . D3 - . | D3 - . B2 - . | A2 - . E3 - . |
              D3 - . F#2 - . | G2 - . D3 - . | E3 - . A2 - . | D3 - . A2 - . |
              B2 - . F#2 - . | G2 - . B2 - . | D3 - . F#2 - . | A2 - . C#3 - . |
              G2 - . B2 - . | D3 - . B2 - . | E3 - . A2 - . | D3 - . D2 - .`,
    },
    { wave: 'noise', volume: 0.02, notes: '. . C8 . . C8' },
  ],
};

/** Slow chords and a far sonar. */
export const DIVE_TUNE: Tune = {
  bpm: 56,
  voices: [
    {
      wave: 'sine',
      attackMs: 900,
      volume: 0.05,
      notes: 'D3+A3+F4 - - - - - - - | Bb2+F3+D4 - - - - - - - | G2+D3+Bb3 - - - - - - - | A2+E3+C4 - - - - - - -',
    },
    {
      wave: 'triangle',
      volume: 0.04,
      notes: '. . A5 - F5 E5 D5 - | . . F5 - - D5 C5 - | . . D5 - G5 - Bb5 - | A5 - - - E5 - . .',
    },
  ],
};
