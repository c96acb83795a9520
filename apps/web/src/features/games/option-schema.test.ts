import { expect, test } from 'vitest';
import * as z from 'zod';
import { choicesOf, relevantProperties, shownProperties, startingValue, withoutNull } from './option-schema';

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

test('an option that depends on another shows only while that one has the value it needs', () => {
  const race = z.toJSONSchema(
    z.object({
      track: z.enum(['oval', 'random']).default('oval'),
      laps: z.int().meta({ onlyWhen: { track: 'oval' } }),
      tiles: z.int().meta({ onlyWhen: { track: 'random' } }),
    }),
  );
  const keysFor = (chosen) => relevantProperties(race, chosen).map(([key]) => key);
  expect(keysFor({})).toEqual(['track', 'laps']);
  expect(keysFor({ track: 'random' })).toEqual(['track', 'tiles']);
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
