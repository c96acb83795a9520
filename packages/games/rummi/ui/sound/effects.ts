import { playEffect, type SoundTone } from '@ludoteca/ui/game';

/** Hard plastic on wood: a bright tick over a short knock, never twice quite the same. */
function clack(delayMs = 0, volume = 0.3): SoundTone[] {
  const pitch = 0.9 + Math.random() * 0.2;
  return [
    { wave: 'noise', pitch: 2600 * pitch, durationMs: 35, delayMs, attackMs: 1, volume },
    { wave: 'triangle', pitch: 520 * pitch, slideTo: 240, durationMs: 60, delayMs, attackMs: 1, volume: volume * 0.7 },
  ];
}

function clatter(count: number, stepMs: number, volume?: number): SoundTone[] {
  return Array.from({ length: Math.min(count, 14) }, (_, index) => clack(index * stepMs, volume)).flat();
}

function chime(notes: string, stepMs: number, volume = 0.16): SoundTone[] {
  return notes
    .split(' ')
    .map((pitch, index) => ({ wave: 'triangle', pitch, durationMs: 420, delayMs: index * stepMs, volume }));
}

export const sounds = {
  lift: () => playEffect({ wave: 'noise', pitch: 3400, durationMs: 25, attackMs: 1, volume: 0.14 }),
  put: (count: number) => playEffect(clatter(Math.min(count, 4), 28)),
  lay: (count: number) => playEffect(clatter(count, 70, 0.22)),
  shuffle: () => playEffect(clatter(14, 40, 0.13)),
  draw: () =>
    playEffect([
      { wave: 'noise', pitch: 900, slideTo: 1900, durationMs: 170, attackMs: 60, volume: 0.14 },
      ...clack(220, 0.16),
    ]),
  penalty: () => playEffect([...chime('Eb4 D4 Db4', 130), ...clatter(3, 130, 0.2)]),
  refuse: () => playEffect({ wave: 'triangle', pitch: 190, slideTo: 140, durationMs: 150, volume: 0.2 }),
  opening: () => playEffect(chime('F5 A5 C6', 80, 0.12)),
  yourTurn: () => playEffect(chime('C5 G5', 120, 0.13)),
  tick: () => playEffect({ pitch: 1320, durationMs: 50, volume: 0.1 }),
  won: () => playEffect(chime('F4 A4 C5 F5 C5 F5 A5', 110)),
  lost: () => playEffect(chime('A4 G4 F4 D4', 190, 0.12)),
};
