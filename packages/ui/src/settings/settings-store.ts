import { mergeSettings, type SettingsChange } from '@ludoteca/protocol';
import { replaceEqualDeep } from '@tanstack/react-query';
import { createStore } from '../store';
import { defaultSettings, LANGUAGE_COOKIE, readSettings, type Settings, THEME_COOKIE } from './settings';

const STORAGE_KEY = 'ludoteca.settings';
const YEAR_SECONDS = 365 * 24 * 3600;

export const settingsStore = createStore(defaultSettings);
/** What the player last changed in this tab, as against what came from another tab or from the account. */
export const lastChange = createStore<SettingsChange>({});

// Storage may be blocked or full. Settings then last for the visit.
export function readLocal(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

export function writeLocal(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}

function show(settings: Settings): void {
  document.documentElement.dataset.theme = settings.theme;
  settingsStore.set(settings);
}

function setCookie(name: string, value: string | null): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${name}=${value ?? ''}; Path=/; SameSite=Lax; Max-Age=${value ? YEAR_SECONDS : 0}`;
}

export function writeCookies({ theme, language }: Settings): void {
  setCookie(THEME_COOKIE, theme);
  setCookie(LANGUAGE_COOKIE, language);
}

export function replaceSettings(next: Settings): void {
  // What has not changed keeps its identity, or a fight's controls would let go of the keys that are held.
  const settings = replaceEqualDeep(settingsStore.get(), next);
  writeCookies(settings);
  writeLocal(STORAGE_KEY, settings);
  show(settings);
}

export function updateSettings(change: SettingsChange): void {
  replaceSettings(readSettings(mergeSettings(settingsStore.get(), change)));
  lastChange.set(change);
}

if (typeof window !== 'undefined') {
  const loadStored = (): void => show(readSettings(readLocal(STORAGE_KEY)));
  if (readLocal(STORAGE_KEY)) loadStored();
  window.addEventListener('storage', (event) => event.key === STORAGE_KEY && loadStored());
}
