import { useEffect, useEffectEvent } from 'react';

/** Someone alone in a real-time game should not come back from another tab or app to find it lost. */
export function usePauseWhenHidden(enabled: boolean, pause: () => unknown): void {
  const onChange = useEffectEvent(() => document.hidden && pause());
  useEffect(() => {
    if (!enabled) return;
    const listening = new AbortController();
    document.addEventListener('visibilitychange', () => onChange(), { signal: listening.signal });
    return () => listening.abort();
  }, [enabled]);
}
