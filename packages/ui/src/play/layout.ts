'use client';

import { useSyncExternalStore } from 'react';

/** The same three cases as the classes `lg:`, `upright:` and `sideways:`. */
export type Layout = 'wide' | 'upright' | 'sideways';

const WIDE = '(width >= 64rem)';
const UPRIGHT = '(orientation: portrait)';

function subscribe(listener: () => void): () => void {
  const listening = new AbortController();
  for (const query of [WIDE, UPRIGHT]) {
    matchMedia(query).addEventListener('change', listener, { signal: listening.signal });
  }
  return () => listening.abort();
}

function read(): Layout {
  if (matchMedia(WIDE).matches) return 'wide';
  return matchMedia(UPRIGHT).matches ? 'upright' : 'sideways';
}

export function useLayout(): Layout {
  return useSyncExternalStore(subscribe, read, () => 'wide');
}
