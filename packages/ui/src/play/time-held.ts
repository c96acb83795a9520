'use client';

import { createContext, use } from 'react';

/** The match page provides it, and every countdown within obeys it. */
export const TimeHeld = createContext(false);

/** True while match time stands still on this screen: paused, cut off, or held by the server after an outage. */
export function useTimeHeld(): boolean {
  return use(TimeHeld);
}
