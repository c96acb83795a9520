import { type Brand, DEFAULT_BRAND } from '@ludoteca/protocol';
import { BRAND_CHANGED, type Kit, mirroredBrand } from '@ludoteca/service-kit';

/** Gives the way to read the club's name and look as they are now. No request waits for Redis to learn them. */
export async function followBrand({ redis, broadcasts, life }: Kit): Promise<() => Brand> {
  let brand = DEFAULT_BRAND;
  const keep = (latest: Brand): void => {
    brand = latest;
  };
  const readSoon = (): void => life.detach('read the club’s brand', mirroredBrand(redis).then(keep));
  await broadcasts.subscribe(BRAND_CHANGED, keep);
  broadcasts.onReconnect(readSoon);
  readSoon();
  return () => brand;
}
