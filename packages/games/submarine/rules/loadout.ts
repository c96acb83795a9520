import type { Holdings, Seat } from '@ludoteca/engine';
import * as z from 'zod';
import { levelsOf, MAX_LEVEL, MODELS, type Model, type Specs, STOCK, specsOf, UPGRADES } from './craft';

export const COLOURS = [
  'olive-wood',
  'copper',
  'yellow',
  'orange',
  'red',
  'pink',
  'violet',
  'blue',
  'turquoise',
  'green',
  'white',
  'charcoal',
] as const;
export type Colour = (typeof COLOURS)[number];

export const PARTS = ['nose', 'body', 'tail'] as const;
export type Part = (typeof PARTS)[number];

const paintSchema = z.record(z.enum(PARTS), z.enum(COLOURS));
export type Paint = z.infer<typeof paintSchema>;

export const FACTORY_PAINT: Record<Model, Paint> = {
  ictineo: { nose: 'copper', body: 'olive-wood', tail: 'copper' },
  swordfish: { nose: 'white', body: 'blue', tail: 'red' },
  turtle: { nose: 'yellow', body: 'green', tail: 'yellow' },
};

/** The `loadout` save slot: the submarine that a player chose, and how they painted each. */
const garageSchema = z.object({
  version: z.literal(1),
  model: z.enum(MODELS),
  paints: z.partialRecord(z.enum(MODELS), paintSchema).catch({}),
});
export type Garage = z.infer<typeof garageSchema>;

/** Null when nothing usable was saved. */
export function readGarage(save: unknown): Garage | null {
  return garageSchema.safeParse(save).data ?? null;
}

/** What a match's header holds for each person. */
const loadoutSchema = z.object({
  model: z.enum(MODELS),
  paint: paintSchema,
  levels: z.record(z.enum(UPGRADES), z.int().min(0).max(MAX_LEVEL)),
});
export type Loadout = z.infer<typeof loadoutSchema>;

export function freezeLoadout({ goods, save }: Holdings, upgradesCount: boolean): Loadout {
  const garage = readGarage(save);
  const model = garage?.model ?? 'ictineo';
  return {
    model,
    paint: garage?.paints[model] ?? FACTORY_PAINT[model],
    levels: upgradesCount ? levelsOf(goods, model) : STOCK,
  };
}

/** A submarine as it enters a match. */
export interface Craft extends Loadout {
  specs: Specs;
  upgraded: boolean;
}

const LIVERIES: readonly Colour[] = ['yellow', 'red', 'turquoise', 'violet', 'orange', 'green', 'pink', 'blue'];

/** A seat without a loadout, such as a bot's, gets a stock Ictíneo in that seat's livery. */
export function craftOf(loadout: unknown, seat: Seat, upgradesCount: boolean): Craft {
  const { model, paint, levels }: Loadout = loadoutSchema.safeParse(loadout).data ?? {
    model: 'ictineo',
    paint: { nose: 'white', body: LIVERIES[seat] ?? 'yellow', tail: 'charcoal' },
    levels: STOCK,
  };
  const counted = upgradesCount ? levels : STOCK;
  const upgraded = UPGRADES.some((upgrade) => counted[upgrade] > 0);
  return { model, paint, levels: counted, specs: specsOf(model, counted), upgraded };
}
