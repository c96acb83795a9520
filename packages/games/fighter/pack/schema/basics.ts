import * as z from 'zod';

const PACK_VERSION = 1;

export const name = z
  .string()
  .max(40)
  .regex(/^[a-zA-Z][\w-]*$/, 'Use letters, digits, "-" and "_", starting with a letter');

export const pixels = z.int().min(-4000).max(4000);
export const point = z.tuple([pixels, pixels]);
export type Point = z.infer<typeof point>;

export const colour = z.string().regex(/^#([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})$/i, 'Write a colour like #e07a3f');

export const fileName = (...endings: string[]): z.ZodString =>
  z.string().regex(new RegExp(`\\.(${endings.join('|')})$`), `Name a file that ends in .${endings.join(' or .')}`);

const line = z.string().min(1).max(600);
export const text = z
  .union([line, z.object({ en: line }).catchall(line)])
  .describe('One text, or a text for each language code');
export type Text = z.infer<typeof text>;

export function named<Value extends z.ZodType>(value: Value, most: number): z.ZodRecord<typeof name, Value> {
  return z.record(name, value).refine((record) => Object.keys(record).length <= most, `At most ${most} are allowed`);
}

export const identity = {
  $schema: z.string().optional(),
  version: z.literal(PACK_VERSION, `This release reads packs with "version": ${PACK_VERSION}`),
  id: z
    .string()
    .regex(/^[a-z][a-z0-9-]{1,23}$/, 'Use 2 to 24 small letters, digits or "-"')
    .describe('Installing a pack replaces the one with the same id'),
};
