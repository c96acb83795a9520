import { type Client, Problem } from '@ludoteca/client';
import { mergeSettings, type SettingsChange } from '@ludoteca/protocol';
import { readSettings } from './settings';
import { lastChange, readLocal, replaceSettings, settingsStore, writeLocal } from './settings-store';

/** Holds what has not reached the server, so that a reload does not undo it. */
const UNSENT_KEY = 'ludoteca.settings.unsent';
const SEND_AFTER_MS = 400;
const RETRY_AFTER_MS = 10_000;

interface Unsent {
  userId: string;
  change: SettingsChange | null;
}

/**
 * Takes the account's settings, or gives it this browser's if it has none, and takes them again whenever the player
 * comes back to the tab. Only what the player changes here is sent, so what they changed elsewhere stands.
 * `early` is what they changed before the page knew who they were.
 */
export function followAccount(client: Client, userId: string, early: SettingsChange | null): () => void {
  const following = new AbortController();
  const { signal } = following;
  const left = readLocal(UNSENT_KEY) as Unsent | null;
  let unsent = left?.userId === userId ? left.change : null;
  let exchanges = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function setUnsent(change: SettingsChange | null): void {
    unsent = change;
    writeLocal(UNSENT_KEY, { userId, change } satisfies Unsent);
  }

  async function exchange(): Promise<void> {
    let { settings } = await client.me.settings();
    if (signal.aborted) return;
    const sent = unsent;
    const change = settings ? sent : settingsStore.get();
    if (change) ({ settings } = await client.me.changeSettings(change));
    if (signal.aborted) return;
    if (sent && unsent === sent) setUnsent(null);
    replaceSettings(readSettings(mergeSettings(settings ?? {}, unsent ?? {})));
  }

  function failed(error: unknown): void {
    console.warn(error);
    if (signal.aborted || !(error instanceof Problem)) return;
    if (error.isTemporary) exchangeIn(RETRY_AFTER_MS);
    // Kept, a change that the server will never take would hold back every later one.
    else if ([400, 413].includes(error.status)) setUnsent(null);
  }

  function exchangeIn(delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      exchanges = exchanges.then(exchange).catch(failed);
    }, delayMs);
  }

  if (early) setUnsent(mergeSettings(unsent ?? {}, early));
  const unsubscribe = lastChange.subscribe(() => {
    setUnsent(mergeSettings(unsent ?? {}, lastChange.get()));
    exchangeIn(SEND_AFTER_MS);
  });
  addEventListener('focus', () => exchangeIn(0), { signal });
  document.addEventListener('visibilitychange', () => (unsent || !document.hidden) && exchangeIn(0), { signal });
  exchangeIn(0);

  return () => {
    following.abort();
    clearTimeout(timer);
    unsubscribe();
  };
}
