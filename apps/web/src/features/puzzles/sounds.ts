import type { Verdict } from '@ludoteca/engine';
import type { SoundTone } from '@ludoteca/ui/game';

function chime(pitches: readonly string[], durationMs: number): SoundTone[] {
  return pitches.map((pitch, at) => ({ wave: 'triangle', pitch, durationMs, delayMs: at * 85, volume: 0.22 }));
}

export const VERDICT_SOUNDS: Record<Verdict, SoundTone[]> = {
  right: chime(['E5', 'A5'], 160),
  solved: chime(['C5', 'E5', 'G5', 'C6'], 380),
  wrong: [
    { wave: 'triangle', pitch: 'Eb3', durationMs: 160 },
    { wave: 'triangle', pitch: 'C3', slideTo: 'A2', durationMs: 320, delayMs: 140 },
  ],
};
