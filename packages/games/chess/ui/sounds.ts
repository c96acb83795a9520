import { playEffect, type SoundTone, type Tune } from '@ludoteca/ui/game';

/** A weighted piece set down on wood. */
function knock(pitch: number, delayMs = 0): SoundTone[] {
  return [
    { wave: 'noise', pitch: pitch * 6, durationMs: 35, volume: 0.4, delayMs, attackMs: 1 },
    { pitch, slideTo: pitch * 0.6, durationMs: 90, volume: 0.45, delayMs, attackMs: 1 },
  ];
}

function chime(notes: readonly string[], stepMs: number): SoundTone[] {
  return notes.map((pitch, index) => ({
    wave: 'triangle',
    pitch,
    durationMs: 420,
    volume: 0.16,
    delayMs: index * stepMs,
  }));
}

export const SOUNDS = {
  move: knock(210),
  capture: [...knock(330), ...knock(180, 45)],
  castle: [...knock(210), ...knock(240, 110)],
  check: [...knock(210), ...chime(['E6'], 0)],
  offer: chime(['G5', 'C6'], 110),
  lowTime: chime(['A5', 'A5', 'A5'], 140),
} satisfies Record<string, SoundTone[]>;

export function playMoveSound(san: string): void {
  if (/[+#]/.test(san)) playEffect(SOUNDS.check);
  else if (san.startsWith('O')) playEffect(SOUNDS.castle);
  else playEffect(san.includes('x') ? SOUNDS.capture : SOUNDS.move);
}

/** Slow and soft, to think over. The voices differ in length, so they seldom meet in the same way. */
export const STUDY_TUNE: Tune = {
  bpm: 54,
  voices: [
    {
      wave: 'sine',
      volume: 0.025,
      attackMs: 500,
      notes: 'D3+A3+F4 - - - - - - - | Bb2+F3+D4 - - - - - - - | F3+C4+A4 - - - - - - - | C3+G3+E4 - - - - - - -',
    },
    {
      wave: 'triangle',
      volume: 0.022,
      notes: '. . A4 - D5 - . . | F5 - - - D5 - . . | . . C5 - A4 - G4 - | A4 - - - . . . . | . . . . . . . .',
    },
  ],
};
