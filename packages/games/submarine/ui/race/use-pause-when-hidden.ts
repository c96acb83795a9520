import { useEffect, useEffectEvent } from 'react';

/** Someone alone in a race should not come back from another tab to a drowned submarine. */
export function usePauseWhenHidden(enabled: boolean, pause: () => unknown): void {
  const onChange = useEffectEvent(() => document.hidden && pause());
  useEffect(() => {
    if (!enabled) return;
    const listening = new AbortController();
    document.addEventListener('visibilitychange', () => onChange(), { signal: listening.signal });
    return () => listening.abort();
  }, [enabled]);
}
