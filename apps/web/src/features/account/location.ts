'use client';

import type { SignedIn } from '@ludoteca/protocol';
import { useSetMe } from '@ludoteca/ui';
import { useRouter, useSearchParams } from 'next/navigation';
import { useSyncExternalStore } from 'react';

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** What follows `#` in the address, where links carry their tokens. Undefined until the page runs in the browser. */
export function useFragment(): string | undefined {
  return useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => undefined,
  );
}

/** `?next=…`, to hand on in links between the sign-in pages. */
export function useNextQuery(): string {
  const next = useSearchParams().get('next');
  return next ? `?next=${encodeURIComponent(next)}` : '';
}

/** Takes someone who has just signed in back to where they were, which must be a page of this club. */
export function useArrival(fallback = '/'): (signedIn: SignedIn) => void {
  const next = useSearchParams().get('next');
  const router = useRouter();
  const setMe = useSetMe();
  return ({ user }) => {
    setMe(user);
    const target = new URL(location.origin + (next?.startsWith('/') ? next : fallback));
    // A path that starts with two slashes would later be read as another site's address.
    router.replace(target.pathname.startsWith('//') ? fallback : target.href);
  };
}
