import type { Brand } from './brand';

// Apart from the schemas, so that a page can use these without loading zod.

/** In characters, but for the logo's side in pixels. */
export const BRAND_LIMITS = { name: 60, welcome: 300, page: 30_000, logoSide: 1024 };

export const CLUB_PAGES = ['rules', 'privacy'] as const;
export type ClubPage = (typeof CLUB_PAGES)[number];

export const ICON_SHAPES = ['192', '512', 'maskable'] as const;
export type IconShape = (typeof ICON_SHAPES)[number];

export const DEFAULT_BRAND: Brand = {
  name: 'Ludoteca',
  colour: null,
  language: null,
  welcome: '',
  logo: null,
  pages: [],
};

/** The gateway sends the brand with each request for a page, as JSON in base64, since the site calls no service. */
export const BRAND_HEADER = 'x-club-brand';
