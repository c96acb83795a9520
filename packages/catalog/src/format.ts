import type { Game } from '@ludoteca/engine';

// What a built game is. Browsers read this file too.

/** Raised when a game that was built for the kit before could no longer run. */
export const KIT_VERSION = 1;

export const GAME_ID = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
export const LONGEST_ID = 24;

export type GameMessages = Record<string, unknown>;

/** What results, boards and profiles need of a game. */
export interface Scoring extends Pick<Game, 'id' | 'rewards' | 'titles' | 'recordBoards' | 'isStaged'> {
  modes: readonly { id: string; rated: boolean }[];
}

export interface Manifest {
  kit: number;
  id: string;
  kind: 'turn' | 'realtime';
  /** The author's own, from `package.json`. Nothing relies on it. */
  version: string;
  /** Names this build: it changes with any of its files. */
  hash: string;
  /** Changes only with the rules and what they import. */
  rulesHash: string;
  /** Kept apart from the code, so that results outlive it. */
  scoring: Scoring;
  accent: string;
  /** By language, what any page may say about the game. The rest of its messages load with its screen. */
  summaries: Record<string, GameMessages>;
  /** The names of its files. */
  files: string[];
}

export interface BuiltGame {
  manifest: Manifest;
  files: ReadonlyMap<string, Uint8Array>;
}

/** The gateway tells the site, with a request for a game's page, the ids of the installed games, as JSON. */
export const INSTALLED_GAMES_HEADER = 'x-installed-games';

/** CommonJS that exports `game` and `server`. It is the one file that browsers never get. */
export const SERVER_FILE = 'server.cjs';
/** An ES module that exports `game` and `ui`. Its chunks and assets lie beside it. */
export const SCREEN_FILE = 'screen.js';
export const STYLES_FILE = 'screen.css';
export const COVER_FILE = 'cover.svg';
export const messagesFile = (language: string): string => `messages.${language}.json`;

/** By ending, the files that a screen may import, or name in its styles. */
export const ASSET_TYPES = {
  svg: 'image/svg+xml',
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
  woff2: 'font/woff2',
  mp3: 'audio/mpeg',
  ogg: 'audio/ogg',
  wav: 'audio/wav',
  wasm: 'application/wasm',
};

/** What the club supplies to a game's code wherever it runs, so that no build holds a copy. */
export const SUPPLIED = ['@ludoteca/engine', 'zod'] as const;

export const SUPPLIED_TO_SCREENS = [
  ...SUPPLIED,
  '@ludoteca/client',
  '@ludoteca/ui',
  '@ludoteca/ui/game',
  'next/link',
  'react',
  'react/jsx-runtime',
  'react-dom',
] as const;

/** Of these the site supplies only a part, since the whole would weigh on every page. */
export const SUPPLIED_IN_PART = {
  '@tanstack/react-query': ['skipToken', 'useMutation', 'useMutationState', 'useQuery', 'useQueryClient'],
  'next-intl': ['useFormatter', 'useLocale', 'useTranslations'],
  'next/navigation': ['useRouter', 'useSearchParams'],
} as const;

export type ScreenSupplies = Record<(typeof SUPPLIED_TO_SCREENS)[number], unknown> & {
  [Name in keyof typeof SUPPLIED_IN_PART]: Record<(typeof SUPPLIED_IN_PART)[Name][number], unknown>;
};

/** The global in which a screen finds its `ScreenSupplies`. */
export const SUPPLIES_GLOBAL = 'ludotecaSupplies';

/** The club numbers an installed game's versions itself: each is the newest rules of one build. For a match of that one. */
export function asVersion(game: Game, rulesVersion: number): Game {
  return { ...game, versions: Array(rulesVersion).fill(game.versions.at(-1)) } as unknown as Game;
}

/** The reader's language if the game has it, and otherwise its first. */
export function languageFor(languages: readonly string[], wanted: string): string {
  return languages.includes(wanted) ? wanted : (languages[0] ?? wanted);
}
