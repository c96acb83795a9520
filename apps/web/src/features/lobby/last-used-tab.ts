import { newId } from '@ludoteca/client';

const KEY = 'ludoteca.last-used-tab';

/** A browser may forbid storage. Then every tab counts as the last used. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}

export function trackLastUsedTab(): { isThisOne(): boolean; stop(): void } {
  const id = newId();
  const listening = new AbortController();
  const lastUsed = (): string | null => withStorage((storage) => storage.getItem(KEY));
  const claim = (): void => void withStorage((storage) => storage.setItem(KEY, id));
  const resign = (): void => void withStorage((storage) => lastUsed() === id && storage.removeItem(KEY));

  if (!document.hidden) claim();
  for (const event of ['focus', 'pointerdown']) addEventListener(event, claim, { signal: listening.signal });
  addEventListener('pagehide', resign, { signal: listening.signal });
  return {
    isThisOne: () => (lastUsed() ?? id) === id,
    stop() {
      listening.abort();
      resign();
    },
  };
}
