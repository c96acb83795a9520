import { type Good, TICKS_PER_SECOND } from '@ludoteca/engine';
import { divide, UNIT } from './arithmetic';

/** Every submarine collides as a circle of this radius. */
export const RADIUS = 28 * UNIT;
/** Hull counts in hundredths of a point, so that a graze and a breathless tick can each cost a little. */
export const HULL_POINT = 100;

export const MODELS = ['ictineo', 'swordfish', 'turtle'] as const;
export type Model = (typeof MODELS)[number];

export const UPGRADES = ['speed', 'acceleration', 'hull', 'oxygen', 'cargo'] as const;
export type Upgrade = (typeof UPGRADES)[number];
export type Levels = Record<Upgrade, number>;

export const STOCK: Levels = { speed: 0, acceleration: 0, hull: 0, oxygen: 0, cargo: 0 };
export const MAX_LEVEL = 5;

/** Speed is in units a tick, acceleration in units a tick each tick, oxygen in ticks, and cargo in coins. */
export type Specs = Record<Upgrade, number>;

const OXYGEN = 26 * TICKS_PER_SECOND;
const STOCK_SPECS: Record<Model, Specs> = {
  ictineo: { speed: 1500, acceleration: 60, hull: 100 * HULL_POINT, oxygen: OXYGEN, cargo: 5 },
  swordfish: { speed: 1600, acceleration: 48, hull: 75 * HULL_POINT, oxygen: OXYGEN, cargo: 5 },
  turtle: { speed: 1420, acceleration: 74, hull: 135 * HULL_POINT, oxygen: OXYGEN, cargo: 5 },
};
const PERCENT_PER_LEVEL: Levels = { speed: 5, acceleration: 10, hull: 12, oxygen: 15, cargo: 40 };

export const PRICES: Record<Upgrade, readonly number[]> = {
  speed: [30, 90, 180, 300, 450],
  acceleration: [25, 70, 140, 240, 360],
  hull: [20, 50, 100, 170, 260],
  oxygen: [20, 50, 100, 170, 260],
  cargo: [15, 40, 80, 140, 220],
};

export function byUpgrade(valueFor: (upgrade: Upgrade) => number): Record<Upgrade, number> {
  return Object.fromEntries(UPGRADES.map((upgrade) => [upgrade, valueFor(upgrade)])) as Record<Upgrade, number>;
}

export function specsOf(model: Model, levels: Levels): Specs {
  return byUpgrade((upgrade) =>
    divide(STOCK_SPECS[model][upgrade] * (100 + PERCENT_PER_LEVEL[upgrade] * levels[upgrade]), 100),
  );
}

/** Cargo does nothing in a race, so it leaves a submarine on the stock boards. */
export function isUpgraded(levels: Levels): boolean {
  return UPGRADES.some((upgrade) => upgrade !== 'cargo' && levels[upgrade] > 0);
}

export function goodId(model: Model, upgrade: Upgrade): string {
  return `${model}-${upgrade}`;
}

export function levelsOf(goods: Readonly<Record<string, number>>, model: Model): Levels {
  return byUpgrade((upgrade) => Math.min(goods[goodId(model, upgrade)] ?? 0, MAX_LEVEL));
}

export const GOODS: readonly Good[] = MODELS.flatMap((model) =>
  UPGRADES.map((upgrade) => ({ id: goodId(model, upgrade), prices: PRICES[upgrade] })),
);
