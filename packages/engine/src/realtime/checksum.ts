import { mix } from '../random';

/** A 32-bit hash of JSON made of integers. It follows the order of keys, which a JSON round trip keeps. */
export function checksumOf(value: unknown): number {
  return mix(fold(0x811c9dc5, value));
}

function fold(start: number, value: unknown): number {
  if (typeof value === 'number') return add(add(start, value), value / 2 ** 32);
  if (typeof value === 'boolean') return add(start, value ? 2 : 1);
  let hash = add(start, 3);
  if (typeof value === 'string') {
    for (let index = 0; index < value.length; index++) hash = add(hash, value.charCodeAt(index));
  } else if (typeof value === 'object' && value !== null) {
    for (const item of Array.isArray(value) ? value : Object.values(value)) hash = fold(hash, item);
  }
  return add(hash, 4);
}

function add(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x01000193);
  return product ^ (product >>> 15);
}
