import { createStore } from '../store';
import { defaultSettings, LANGUAGE_COOKIE, readSettings, type Settings, THEME_COOKIE } from './settings';

const STORAGE_KEY = 'ludoteca.settings';
const YEAR_SECONDS = 365 * 24 * 3600;

export const settingsStore = createStore(defaultSettings);

function loadStored(): void {
  try {
    settingsStore.set(readSettings(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null')));
  } catch {
    // Storage is blocked or damaged, so the defaults stand.
  }
}

function setCookie(name: string, value: string | null): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${name}=${value ?? ''}; Path=/; SameSite=Lax; Max-Age=${value ? YEAR_SECONDS : 0}`;
}

export function updateSettings(change: Partial<Settings>): void {
  const settings = { ...settingsStore.get(), ...change };
  document.documentElement.dataset.theme = settings.theme;
  setCookie(THEME_COOKIE, settings.theme);
  setCookie(LANGUAGE_COOKIE, settings.language);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(settings));
  } catch {
    // Storage is blocked or full, so the change lasts for this visit.
  }
  settingsStore.set(settings);
}

if (typeof window !== 'undefined') {
  loadStored();
  window.addEventListener('storage', (event) => event.key === STORAGE_KEY && loadStored());
}
