import * as z from 'zod';
import { fileName } from './basics';

const NOTE = '[A-G][#b]?\\d';
const STEP = new RegExp(`^([-.]|${NOTE}(\\+${NOTE}){0,4})$`);

const wave = z.enum(['sine', 'triangle', 'square', 'sawtooth', 'noise']);
const pitch = z.union([z.number().min(20).max(12_000), z.string().regex(new RegExp(`^${NOTE}$`))]);
const milliseconds = z.int().min(0).max(3000);

const tone = z.strictObject({
  wave: wave.optional(),
  pitch: pitch.describe('Hertz, or a note such as F#3'),
  slideTo: pitch.optional(),
  durationMs: milliseconds.min(10),
  delayMs: milliseconds.optional(),
  attackMs: milliseconds.optional(),
  volume: z.number().min(0).max(1).optional(),
});

export const sound = z.union([z.array(tone).max(12), fileName('wav', 'mp3', 'ogg')]);
export type Sound = z.infer<typeof sound>;

const steps = z
  .string()
  .max(4000)
  .refine(
    (notes) =>
      notes
        .trim()
        .split(/[\s|]+/)
        .every((step) => STEP.test(step)),
    'Write steps like "C4 - E4+G4 .", where "-" holds a note and "." rests',
  );

export const music = z.strictObject({
  bpm: z.int().min(40).max(240),
  stepsPerBeat: z.int().min(1).max(4).optional(),
  voices: z
    .array(
      z.strictObject({
        wave,
        notes: steps,
        volume: z.number().min(0).max(0.3).optional(),
        attackMs: milliseconds.optional(),
      }),
    )
    .max(8),
});
