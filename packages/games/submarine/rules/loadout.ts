import type { Holdings, Seat } from '@ludoteca/engine';
import * as z from 'zod';
import { isUpgraded, levelsOf, MAX_LEVEL, MODELS, type Model, type Specs, STOCK, specsOf, UPGRADES } from './craft';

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

export function paintOf({ paints }: Garage, model: Model): Paint {
  return paints[model] ?? FACTORY_PAINT[model];
}

/** What a match's header holds for each person. */
const loadoutSchema = z.object({
  model: z.enum(MODELS),
  /** Null for someone who has not chosen a submarine yet. */
  paint: paintSchema.nullable(),
  levels: z.record(z.enum(UPGRADES), z.int().min(0).max(MAX_LEVEL)),
});
export type Loadout = z.infer<typeof loadoutSchema>;

export function freezeLoadout({ goods, save }: Holdings, upgradesCount: boolean): Loadout {
  const garage = readGarage(save);
  const model = garage?.model ?? 'ictineo';
  return {
    model,
    paint: garage && paintOf(garage, model),
    levels: upgradesCount ? levelsOf(goods, model) : STOCK,
  };
}

/** A submarine as it enters a match. */
export interface Craft {
  model: Model;
  paint: Paint;
  specs: Specs;
  upgraded: boolean;
}

const LIVERIES: readonly Colour[] = ['yellow', 'red', 'turquoise', 'violet', 'orange', 'green', 'pink', 'blue'];

/** Bots and newcomers get an Ictíneo in their seat's livery, so that no two look alike. */
export function craftOf(frozen: unknown, seat: Seat, upgradesCount: boolean): Craft {
  const loadout = loadoutSchema.safeParse(frozen).data;
  const model = loadout?.model ?? 'ictineo';
  const levels = loadout && upgradesCount ? loadout.levels : STOCK;
  return {
    model,
    paint: loadout?.paint ?? { nose: 'white', body: LIVERIES[seat] ?? 'yellow', tail: 'charcoal' },
    specs: specsOf(model, levels),
    upgraded: isUpgraded(levels),
  };
}
