import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import type { Game, GameServer } from '@ludoteca/engine';
import * as engine from '@ludoteca/engine';
import * as zod from 'zod';
import { type BuiltGame, KIT_VERSION, SERVER_FILE, type SUPPLIED } from './format';
import { inInstallation } from './installation';

export interface GameCode {
  game: Game;
  server: GameServer;
}

/** A build's server file. `name` is unique to the build, and is its folder in stack traces. */
export interface ServerSource {
  name: string;
  text: string;
}

/** What a build has in place of `import.meta.url`. */
export const MODULE_URL = '__moduleUrl';

const supplies: Record<string, unknown> = { '@ludoteca/engine': engine, zod } satisfies Record<
  (typeof SUPPLIED)[number],
  unknown
>;

export function ensureKit(kit: number): void {
  if (kit === KIT_VERSION) return;
  const remedy = kit > KIT_VERSION ? 'Upgrade Ludoteca' : 'Get a newer version of the game';
  throw new Error(
    `It was made for version ${kit} of the kit, and this Ludoteca has version ${KIT_VERSION}. ${remedy}.`,
  );
}

/**
 * Runs a game's server file, with every power of this process: it is no sandbox. It needs no file on disk, so a node
 * may have a read-only one.
 */
export function runServerFile({ name, text }: ServerSource): GameCode {
  const filename = inInstallation(`dist/games/${name}/${SERVER_FILE}`);
  const nodeRequire = createRequire(filename);
  const run = compileFunction(text, ['module', 'require', MODULE_URL], { filename });
  const loaded = { exports: {} as GameCode };
  run(loaded, (id: string) => supplies[id] ?? nodeRequire(id), pathToFileURL(filename).href);
  return { game: loaded.exports.game, server: loaded.exports.server };
}

const running = new Map<string, GameCode>();

/** For a thread's many jobs, and for services that share a process. */
export function runOnce(source: ServerSource): GameCode {
  const code = running.get(source.name) ?? runServerFile(source);
  running.set(source.name, code);
  return code;
}

/** A fresh copy of a built game's rules and server. */
export function openBuild({ manifest, files }: BuiltGame): GameCode {
  ensureKit(manifest.kit);
  const bytes = files.get(SERVER_FILE);
  if (!bytes) throw new Error(`Its ${SERVER_FILE} is missing.`);
  return runServerFile({ name: manifest.id, text: new TextDecoder().decode(bytes) });
}
