'use client';

import { createContext, type ReactNode, Suspense, use } from 'react';
import { createPortal } from 'react-dom';
import { useLayout } from './layout';

/** Where extras go on a phone. The site's bar provides it. */
export const ExtrasSlot = createContext<HTMLElement | null>(null);

/** What play can do without. It shows where it stands on a wide screen, and behind the bar's "More" on a phone. */
export function Extras({ children }: { children: ReactNode }): ReactNode {
  const slot = use(ExtrasSlot);
  if (useLayout() === 'wide') return children;
  // Waiting for lazy code further up would hide the bar, and take the slot away with it.
  return slot && createPortal(<Suspense>{children}</Suspense>, slot);
}
