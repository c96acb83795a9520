'use client';

import { type Brand, DEFAULT_BRAND } from '@ludoteca/protocol';
import { createContext, type ReactElement, type ReactNode, use } from 'react';

const BrandContext = createContext(DEFAULT_BRAND);

export function BrandProvider({ brand, children }: { brand: Brand; children: ReactNode }): ReactElement {
  return <BrandContext value={brand}>{children}</BrandContext>;
}

/** The club's name and look. They come with the page, so they are right from its first paint. */
export function useBrand(): Brand {
  return use(BrandContext);
}
