import type { Locale } from '@ludoteca/ui/settings';

export type Messages = Record<string, Record<string, unknown>>;

const areaFiles = import.meta.glob<Messages[string]>('../../messages/*/*.json', { eager: true, import: 'default' });

/** A file's namespace is its name up to the first dot, so `errors.lobby.json` adds to `errors`. */
export function siteMessages(locale: Locale): Messages {
  const messages: Messages = {};
  for (const [path, file] of Object.entries(areaFiles)) {
    const [, fileLocale, area = ''] = /([^/]+)\/([^/.]+)[^/]*$/.exec(path) ?? [];
    if (fileLocale === locale) messages[area] = { ...messages[area], ...file };
  }
  return messages;
}

/** Areas named `admin…` go only to the console. */
export function messagesFor(audience: 'players' | 'staff', messages: Messages): Messages {
  return Object.fromEntries(
    Object.entries(messages).filter(([area]) => area.startsWith('admin') === (audience === 'staff')),
  );
}
