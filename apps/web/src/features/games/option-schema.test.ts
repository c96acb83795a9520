import { expect, test } from 'vitest';
import * as z from 'zod';
import { choicesOf, shownProperties, startingValue, withoutNull } from './option-schema';

const options = z.object({
  track: z.enum(['short', 'long']).default('long'),
  dice: z.union([z.literal(5), z.literal(6)]).default(6),
  clock: z
    .object({ initial: z.int().min(15), increment: z.int().min(0).default(2) })
    .nullable()
    .default(null),
  turnSeconds: z.int().positive().nullable().default(60),
  position: z.string().optional().meta({ hidden: true }),
});
const schema = z.toJSONSchema(options, { io: 'input' });
const { track, dice, clock, turnSeconds } = schema.properties;

test('a hidden option is left out', () => {
  expect(shownProperties(schema).map(([key]) => key)).toEqual(['track', 'dice', 'clock', 'turnSeconds']);
});

test('enums and unions of literals are lists to choose from', () => {
  expect([track, dice, turnSeconds].map(choicesOf)).toEqual([['short', 'long'], [5, 6], undefined]);
});

test('switching on a nullable option gives a value that the game accepts', () => {
  expect(withoutNull(track)).toBeUndefined();
  const switchedOn = { clock: startingValue(withoutNull(clock)), turnSeconds: startingValue(withoutNull(turnSeconds)) };
  expect(options.parse(switchedOn)).toMatchObject({ clock: { initial: 15, increment: 2 }, turnSeconds: 60 });
});

test('the form starts from the game’s own defaults', () => {
  expect(startingValue(schema)).toEqual(options.parse({}));
});
