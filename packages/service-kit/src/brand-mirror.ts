import { type Brand, DEFAULT_BRAND } from '@ludoteca/protocol';
import type { Redis } from 'ioredis';
import type { Channel } from './broadcasts';
import type { Kit } from './kit';

// The club's name and look, which accounts writes to Redis, so that pages have them while Postgres is away.

const KEY = 'club:brand';

export const BRAND_CHANGED: Channel<Brand> = { name: 'brand-changed' };

export async function mirroredBrand(redis: Redis): Promise<Brand> {
  return { ...DEFAULT_BRAND, ...JSON.parse((await redis.get(KEY)) ?? '{}') };
}

export async function putMirroredBrand({ redis, broadcasts }: Kit, brand: Brand): Promise<void> {
  await redis.set(KEY, JSON.stringify(brand));
  await broadcasts.publish(BRAND_CHANGED, brand);
}
