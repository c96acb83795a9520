import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@formatjs/icu-messageformat-parser';
import { type Game, type GameServer, optionsSchemaOf } from '@ludoteca/engine';
import type { Check } from '@ludoteca/kit/conformance';
import * as z from 'zod';
import type { Reasons } from './rule-checks';

// Random play misses a rare refusal or ending, so the source is read for them too.
const IN_SOURCE = {
  refusals: /\brefuse\(\s*['"`]([\w-]+)['"`]/g,
  outcomes: /(?<=\{(?=[^{}]*\b(?:winner|scores|ranks)\b)[^{}]*)\breason:\s*['"`]([\w-]+)['"`]/g,
};
const SOURCE_FILE = /(?<!\.test)\.[jt]sx?$/;

interface Subject {
  game: Game;
  server: GameServer;
  folder: string;
  /** By language, as the site will have them: with what one lacks filled in from another. */
  messages: Readonly<Record<string, object | undefined>>;
  /** Read when the checks run, which must be after those that play. */
  seen: Reasons;
}

export function messageChecks({ game, server, folder, messages, seen }: Subject): Check[] {
  const english = flatten(messages.en ?? {});
  const ensureMessages = (keys: readonly string[]): void => {
    const missing = [...new Set(keys)].filter((key) => !english.get(key)?.trim() && !english.has(`${key}.name`));
    if (missing.length > 0) throw new Error(`There is no message ${missing.join(', ')}`);
  };
  const source = sourceIn(folder);
  const reasonKeys = (group: keyof Reasons): string[] =>
    [...seen[group], ...Array.from(source.matchAll(IN_SOURCE[group]), ([, reason]) => reason)].map(
      (reason) => `${group}.${reason}`,
    );

  return [
    { name: 'every refusal has a message', run: () => ensureMessages(reasonKeys('refusals')) },
    { name: 'every outcome has a message', run: () => ensureMessages(reasonKeys('outcomes')) },
    { name: 'every mode, bot and option has a name', run: () => ensureMessages(declaredKeys(game, server)) },
    ...(server.puzzles ? [{ name: 'its puzzles say their goal', run: () => ensureMessages(['puzzles.goal']) }] : []),
    {
      name: 'every message formats',
      run() {
        for (const [language, tree] of Object.entries(messages)) {
          for (const [key, text] of flatten(tree ?? {})) ensureParses(text, `${key} (${language})`);
        }
      },
    },
  ];
}

function declaredKeys(game: Game, server: GameServer): string[] {
  const { properties = {} } = z.toJSONSchema(optionsSchemaOf(game), { io: 'input', unrepresentable: 'any' });
  const shown = Object.entries(properties).filter(([, option]) => typeof option === 'object' && !option.hidden);
  return [
    ...game.modes.map(({ id }) => `modes.${id}`),
    ...Object.keys(server.bots).map((id) => `bots.${id}`),
    ...shown.map(([key]) => `options.${key}.label`),
    ...(game.recordBoards ?? []).map((id) => `boards.${id}`),
    ...(game.tallies ?? []).map((id) => `tallies.${id}`),
    ...(game.titles?.levels ?? []).map(({ id }) => `titles.${id}`),
  ];
}

function ensureParses(text: string, where: string): void {
  try {
    parse(text);
  } catch (error) {
    throw new Error(`${where} is not in ICU syntax (${(error as Error).message}): ${text}`);
  }
}

function flatten(tree: object, prefix = ''): Map<string, string> {
  return new Map(
    Object.entries(tree).flatMap(([key, value]) =>
      typeof value === 'object' && value ? [...flatten(value, `${prefix}${key}.`)] : [[prefix + key, String(value)]],
    ),
  );
}

/** A refusal from the server entry answers a task or a pack, and keeps its English. */
function sourceIn(folder: string): string {
  const texts = readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name);
    if (/^(\.|node_modules$|server\b)/.test(entry.name)) return '';
    if (entry.isDirectory()) return sourceIn(path);
    return SOURCE_FILE.test(entry.name) ? readFileSync(path, 'utf8') : '';
  });
  return texts.join('\n');
}
