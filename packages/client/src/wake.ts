/** Calls back when a page comes into view again, or its device back online. Gives a function that stops. */
export function onWake(listener: () => void): () => void {
  if (typeof document === 'undefined') return () => {};
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener('visibilitychange', () => document.hidden || listener(), { signal });
  document.defaultView?.addEventListener('online', listener, { signal });
  return () => listening.abort();
}
