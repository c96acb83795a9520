import type { Shop } from '@ludoteca/protocol';

/** The level to reach, by good. */
export type Basket = Readonly<Record<string, number>>;

export interface BasketLine {
  id: string;
  from: number;
  to: number;
  price: number;
}

/** What a basket still adds to what is owned. Levels bought meanwhile, as in another tab, drop out. */
export function linesOf(basket: Basket, { goods }: Pick<Shop, 'goods'>): BasketLine[] {
  return goods.flatMap(({ id, prices, level }) => {
    const steps = prices.slice(level, basket[id] ?? level);
    const price = steps.reduce((sum, step) => sum + step, 0);
    return steps.length > 0 ? { id, from: level, to: level + steps.length, price } : [];
  });
}
