import { expect, test } from 'vitest';
import { hertz, readSteps } from './notes';

test('notes are tuned to A4 = 440 Hz', () => {
  expect(hertz('A4')).toBe(440);
  expect(hertz('A2')).toBe(110);
  expect(hertz('C4')).toBeCloseTo(261.63, 2);
  expect(hertz('F#3')).toBe(hertz('Gb3'));
  expect(() => hertz('H2')).toThrow('"H2" is not a note');
});

test('steps hold, rest and make chords', () => {
  expect(readSteps('A4 - - | . A2+A3')).toMatchObject([
    { pitches: [440], length: 3 },
    { pitches: [] },
    { pitches: [] },
    { pitches: [] },
    { pitches: [110, 220], length: 1 },
  ]);
});
