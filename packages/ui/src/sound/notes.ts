const semitones: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const accidentals: Record<string, number> = { '#': 1, b: -1 };

/** Hertz, or a note such as `A4`, `F#3` or `Bb2`. */
export type Pitch = number | string;

export function hertz(pitch: Pitch): number {
  if (typeof pitch === 'number') return pitch;
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(pitch) ?? [];
  const semitone = semitones[letter];
  if (semitone === undefined) throw new RangeError(`"${pitch}" is not a note. Write it like A4, F#3 or Bb2.`);
  return 440 * 2 ** (Number(octave) - 4 + (semitone + (accidentals[accidental] ?? 0) - 9) / 12);
}

export interface Step {
  pitches: number[];
  /** How many steps the pitches sound for. */
  length: number;
}

/** Reads steps such as `C4 - E4+G4 .`, where `-` holds the last note, `+` makes a chord and `.` rests. `|` is ignored. */
export function readSteps(notes: string): Step[] {
  const tokens = notes.split(/[\s|]+/).filter(Boolean);
  return tokens.map((token, at) => {
    let length = 1;
    while (tokens[at + length] === '-') length++;
    return { pitches: token === '.' || token === '-' ? [] : token.split('+').map(hertz), length };
  });
}
