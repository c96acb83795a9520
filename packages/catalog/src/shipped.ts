import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import type { Game } from '@ludoteca/engine';
import { serverOf } from '@ludoteca/kit';
import { type Manifest, SERVER_FILE } from './format';
import { GAME_IDS, TEST_GAME_IDS } from './games';
import { inInstallation, runsFromSource } from './installation';
import { type GameCode, runServerFile } from './open';
import { readSource } from './source';

export interface ShippedGame extends GameCode {
  summaries: Manifest['summaries'];
}

const loaded = new Map<string, Promise<ShippedGame>>();

export function isShipped(id: string): boolean {
  return GAME_IDS.includes(id) || TEST_GAME_IDS.includes(id);
}

export function sourceFolderOf(id: string): string {
  return inInstallation(`packages/games/${id}`);
}

export function builtFolderOf(id: string): string {
  return inInstallation(`dist/games/${id}`);
}

/** One of the games that come with Ludoteca. Services that share a process share one copy. */
export async function loadShipped(id: string): Promise<ShippedGame> {
  if (!isShipped(id)) throw new Error(`There is no game "${id}". The games are ${GAME_IDS.join(', ')}.`);
  const game = loaded.get(id) ?? (runsFromSource ? fromSource(id) : fromBuild(id));
  loaded.set(id, game);
  return game;
}

export async function loadGame(id: string): Promise<Game> {
  return (await loadShipped(id)).game;
}

async function fromBuild(id: string): Promise<ShippedGame> {
  const folder = builtFolderOf(id);
  const { summaries }: Manifest = JSON.parse(await readFile(`${folder}/manifest.json`, 'utf8'));
  return { ...runServerFile({ name: id, text: await readFile(`${folder}/${SERVER_FILE}`, 'utf8') }), summaries };
}

/** So that a test needs no build, and shares its modules with the game. */
async function fromSource(id: string): Promise<ShippedGame> {
  const source = readSource(sourceFolderOf(id));
  const defaultOf = async (file: string) => (await import(/* @vite-ignore */ pathToFileURL(file).href)).default;
  const game: Game = await defaultOf(source.rules);
  return { game, server: source.server ? await defaultOf(source.server) : serverOf(game), summaries: source.messages };
}
