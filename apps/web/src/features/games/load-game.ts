'use client';

import {
  asVersion,
  type GameMessages,
  languageFor,
  messagesFile,
  SCREEN_FILE,
  STYLES_FILE,
  SUPPLIES_GLOBAL,
} from '@ludoteca/catalog/format';
import { Problem } from '@ludoteca/client';
import type { Game } from '@ludoteca/engine';
import type { ScreenBuild } from '@ludoteca/protocol';
import { loadConfirmDialog, useLanguage } from '@ludoteca/ui';
import type { GameUi } from '@ludoteca/ui/game';
import { type QueryClient, skipToken, useQuery, useQueryClient } from '@tanstack/react-query';
import { preloadModule } from 'react-dom';
import { useInstalledGames, useShelf } from './shelf';

/** Marks a query that loads code: it never goes stale, and is the same for every user. */
export const codeQuery = { staleTime: 'static', structuralSharing: false, meta: { impersonal: true } } as const;

export interface LoadedGame {
  game: Game;
  ui: GameUi;
  styles: string;
  messages: GameMessages;
}

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched (${response.status}).`);
  return response.text();
}

type Code = Pick<LoadedGame, 'game' | 'ui'>;

async function importScreen({ path, rulesVersion }: ScreenBuild): Promise<Code> {
  const url = `${path}/${SCREEN_FILE}`;
  preloadModule(url);
  Object.assign(globalThis, { [SUPPLIES_GLOBAL]: (await import('./supplies')).supplies });
  const { game, ui } = await import(/* turbopackIgnore: true */ url);
  return { ui, game: rulesVersion ? asVersion(game, rulesVersion) : game };
}

async function load(queries: QueryClient, build: ScreenBuild, language: string): Promise<LoadedGame> {
  const { path, hasStyles, languages } = build;
  const [code, styles, messages] = await Promise.all([
    // The same objects in every language, since new rules would start a real-time session afresh.
    queries.fetchQuery({
      ...codeQuery,
      gcTime: Infinity,
      queryKey: ['game-code', build],
      queryFn: () => importScreen(build),
    }),
    hasStyles ? fetchText(`${path}/${STYLES_FILE}`) : '',
    fetchText(`${path}/${messagesFile(languageFor(languages, language))}`),
    // A player may be cut off when first asked something, such as whether to leave.
    loadConfirmDialog(),
  ]);
  return { ...code, styles, messages: JSON.parse(messages) };
}

/** One game's rules, screens and texts, and nothing of any other game. Without a version, the newest. */
export function useLoadedGame(id: string, rulesVersion?: number): { data?: LoadedGame; error: Error | null } {
  const queries = useQueryClient();
  const language = useLanguage();
  const build = useShelf()
    .find((game) => game.id === id)
    ?.builds.findLast((build) => !rulesVersion || !build.rulesVersion || build.rulesVersion === rulesVersion);
  // The game may have been added or updated since this page was opened.
  const installed = useInstalledGames({ enabled: !build, staleTime: 0 });
  const rules = `${id} ${build?.rulesVersion}`;
  const { data, error } = useQuery({
    ...codeQuery,
    queryKey: ['game-ui', rules, build?.path, language],
    queryFn: build ? () => load(queries, build, language) : skipToken,
    // A change of language must not unmount a match in play.
    placeholderData: (previous, query) => (query?.queryKey[1] === rules ? previous : undefined),
  });
  if (build) return { data, error };
  if (installed.isFetching) return { error: null };
  return { error: installed.error ?? new Problem(409, 'unknown-rules', `This club cannot show ${id}.`) };
}
