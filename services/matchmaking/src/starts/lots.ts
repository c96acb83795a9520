import { randomInt } from 'node:crypto';

/** In an order drawn by lot. */
export function drawLots<Item>(items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(randomInt(left.length), 1));
}
