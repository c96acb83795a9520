import type { Tune } from '@ludoteca/ui/game';

const chords = ['A3+C4+E4', 'A3+C4+F4', 'Bb3+D4+F4', 'Bb3+C4+E4', 'G3+C4+E4', 'F#3+C4+D4', 'F3+Bb3+D4', 'G3+Bb3+E4'];

/** A slow bossa nova in F, with long rests: people are thinking. */
export const TUNE: Tune = {
  bpm: 92,
  voices: [
    {
      wave: 'sine',
      volume: 0.045,
      notes: `
        . . A4 C5 E5 - - D5 | C5 - A4 - - - . . | . . Bb4 D5 F5 - - E5 | D5 - G4 - - - . . |
        . . G4 C5 E5 - G5 - | F#5 - - D5 C5 - A4 - | Bb4 - D5 - A4 - - G4 | - - - - . . . . |
        . . . . . . . . | . . F5 E5 D5 - A4 - | . . . . . . . . | . . E5 D5 C5 - G4 - |
        C5 - - E5 - - A5 - | - - F#5 - D5 - . . | D5 - - Bb4 - - F4 - | G4 - - - . . . .`,
    },
    {
      wave: 'triangle',
      volume: 0.018,
      notes: chords.map((chord) => `${chord} - . ${chord} - . ${chord} .`).join(' | '),
    },
    {
      wave: 'sine',
      volume: 0.08,
      notes: `
        F2 - - C3 C3 - - F2 | D2 - - A2 A2 - - D2 | G2 - - D3 D3 - - G2 | C3 - - G2 G2 - - C3 |
        A2 - - E2 E2 - - A2 | D2 - - A2 A2 - - D2 | G2 - - D3 D3 - - G2 | C3 - - G2 C3 - E2 -`,
    },
    { wave: 'noise', volume: 0.012, notes: 'C8 . . C8 . . C8 . | . . C8 . . C8 . .' },
  ],
};
