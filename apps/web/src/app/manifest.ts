import type { MetadataRoute } from 'next';
import { iconUrl } from '../shell/icon-url';
import { paletteOf } from '../shell/palette';
import { requestBrand } from '../shell/request-brand';

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const brand = await requestBrand();
  const { felt, feltDeep } = paletteOf(brand.colour);
  return {
    id: '/',
    name: brand.name,
    short_name: brand.name,
    description: brand.welcome || undefined,
    lang: brand.language ?? undefined,
    start_url: '/',
    display: 'standalone',
    theme_color: feltDeep,
    background_color: felt,
    categories: ['games'],
    icons: [
      { src: iconUrl(brand, '192'), sizes: '192x192', type: 'image/png' },
      { src: iconUrl(brand, '512'), sizes: '512x512', type: 'image/png' },
      { src: iconUrl(brand, 'maskable'), sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}
