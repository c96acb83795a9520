import type { GameUi } from '@ludoteca/ui/game';

// Only the site imports this file. Its bundler makes a lazy chunk of each match of these patterns.
const screens = import.meta.glob<GameUi>('../../games/*/ui/index.ts', { import: 'default' });
const messages = import.meta.glob<Record<string, unknown>>('../../games/*/messages/*.json', { import: 'default' });

function load<File>(files: Record<string, () => Promise<File>>, path: string): Promise<File> {
  return files[`../../games/${path}`]?.() ?? Promise.reject(new Error(`There is no packages/games/${path}.`));
}

export function loadGameUi(id: string): Promise<GameUi> {
  return load(screens, `${id}/ui/index.ts`);
}

export function loadGameMessages(id: string, locale: string): Promise<Record<string, unknown>> {
  return load(messages, `${id}/messages/${locale}.json`);
}
