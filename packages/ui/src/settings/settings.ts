import type { Settings } from '@ludoteca/protocol';

export type { Settings };

export const locales = ['en', 'es', 'ca'] as const;
export type Locale = (typeof locales)[number];

export const localeNames: Record<Locale, string> = { en: 'English', es: 'Español', ca: 'Català' };

export const themes = ['system', 'light', 'dark'] as const;

/** The server reads these two, so that a page arrives in the right language and colours. */
export const LANGUAGE_COOKIE = 'ludoteca_language';
export const THEME_COOKIE = 'ludoteca_theme';

/** For each control, the keys (`KeyboardEvent.code`) and gamepad inputs (`Pad0:Button2`) that work it. */
export type Bindings<Control extends string = string> = Record<Control, string[]>;

export const defaultSettings: Settings = {
  version: 1,
  language: null,
  theme: 'system',
  music: true,
  effects: true,
  controls: {},
  games: {},
};

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isKeyList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((key) => typeof key === 'string');
}

function keep<Value>(record: unknown, isValid: (value: unknown) => value is Value): Record<string, Value> {
  const entries = isRecord(record) ? Object.entries(record) : [];
  return Object.fromEntries(entries.filter((entry): entry is [string, Value] => isValid(entry[1])));
}

/** Keeps each valid field of stored settings and defaults the rest. Written out, since zod would load on every page. */
export function readSettings(stored: unknown): Settings {
  if (!isRecord(stored) || (stored.version ?? 1) !== 1) return defaultSettings;
  const controls = Object.entries(keep(stored.controls, isRecord)).map(([game, keys]) => [game, keep(keys, isKeyList)]);
  return {
    version: 1,
    language: locales.find((locale) => locale === stored.language) ?? null,
    theme: themes.find((theme) => theme === stored.theme) ?? defaultSettings.theme,
    music: typeof stored.music === 'boolean' ? stored.music : defaultSettings.music,
    effects: typeof stored.effects === 'boolean' ? stored.effects : defaultSettings.effects,
    controls: Object.fromEntries(controls),
    games: keep(stored.games, isRecord),
  };
}
