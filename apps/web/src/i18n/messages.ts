import type { Locale } from '@ludoteca/ui/settings';

export type Messages = Record<string, Record<string, unknown>>;

const areaFiles = import.meta.glob<Messages[string]>('../../messages/*/*.json', { eager: true, import: 'default' });
const gameFiles = import.meta.glob<Messages[string]>('../../../../packages/games/*/messages/*.json', {
  eager: true,
  import: 'default',
});

/** What any page may say about a game. The rest of its messages load with its screen. */
const GAME_SUMMARY = [
  'name',
  'tagline',
  'description',
  'modes',
  'bots',
  'options',
  'outcomes',
  'titles',
  'boards',
  'tallies',
  'seats',
  'pages',
  'adminPanels',
];

/** A file's namespace is its name up to the first dot, so `errors.lobby.json` adds to `errors`. */
function areaMessages(locale: Locale): Messages {
  const messages: Messages = {};
  for (const [path, file] of Object.entries(areaFiles)) {
    const [, fileLocale, area = ''] = /([^/]+)\/([^/.]+)[^/]*$/.exec(path) ?? [];
    if (fileLocale === locale) messages[area] = { ...messages[area], ...file };
  }
  return messages;
}

function gameSummaries(locale: Locale): Messages {
  const summaries: Messages = {};
  for (const [path, file] of Object.entries(gameFiles)) {
    const [, game = '', fileLocale] = /([^/]+)\/messages\/([^/]+)\.json$/.exec(path) ?? [];
    if (fileLocale === locale)
      summaries[game] = Object.fromEntries(Object.entries(file).filter(([key]) => GAME_SUMMARY.includes(key)));
  }
  return summaries;
}

export function siteMessages(locale: Locale): Messages {
  return { ...areaMessages(locale), games: gameSummaries(locale) };
}

/** Areas named `admin…` go only to the console. */
export function messagesFor(audience: 'players' | 'staff', messages: Messages): Messages {
  return Object.fromEntries(
    Object.entries(messages).filter(([area]) => area.startsWith('admin') === (audience === 'staff')),
  );
}
