'use client';

import { useEffect } from 'react';

/** Keeps the screen from sleeping. Browsers offer this only over HTTPS, and may refuse it to save the battery. */
export function useStayAwake(isWanted = true): void {
  useEffect(() => {
    if (!isWanted || !navigator.wakeLock) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    // The browser lets go of the lock each time that the page is hidden.
    function request(): void {
      release();
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
    }
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      release();
    };
  }, [isWanted]);
}
