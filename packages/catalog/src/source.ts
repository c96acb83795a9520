import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Messages } from '@ludoteca/kit';
import * as z from 'zod';
import { KIT_VERSION } from './format';

const SCRIPTS = ['ts', 'tsx', 'js', 'jsx'];

const packageSchema = z.object({
  version: z.string().default('0.0.0'),
  ludoteca: z.object({ kit: z.int().default(KIT_VERSION) }).prefault({}),
});
const lookSchema = z.object({ accent: z.string().regex(/^#[\da-f]{6}$/i, 'must be a colour such as #1f8a70') });
const messagesSchema: z.ZodType<Messages> = z.record(
  z.string(),
  z.union([z.string(), z.lazy(() => messagesSchema)], 'must be a text, or a group of texts'),
);

/** An author's folder. Its paths are absolute. */
export interface GameSource {
  folder: string;
  version: string;
  kit: number;
  rules: string;
  screen: string | undefined;
  server: string | undefined;
  styles: string | undefined;
  cover: string | undefined;
  accent: string | undefined;
  /** By language. */
  messages: Record<string, Messages>;
}

export function readSource(path: string): GameSource {
  const folder = resolve(path);
  const find = (...names: string[]): string | undefined => names.map((name) => join(folder, name)).find(existsSync);
  const script = (...stems: string[]): string | undefined =>
    find(...stems.flatMap((stem) => SCRIPTS.map((ending) => `${stem}.${ending}`)));

  const [description, rules] = [find('package.json'), script('rules', 'rules/index')];
  if (!description || !rules) {
    throw new Error(`${folder} is not a game: it has no ${description ? 'rules.ts' : 'package.json'}.`);
  }
  const { version, ludoteca } = readJson(description, packageSchema);
  const look = find('look.json', 'ui/look.json');
  return {
    folder,
    version,
    kit: ludoteca.kit,
    rules,
    screen: script('screen', 'ui/index'),
    server: script('server', 'server/index'),
    styles: find('screen.css'),
    cover: find('cover.svg', 'ui/cover.svg'),
    accent: look && readJson(look, lookSchema).accent,
    messages: readMessages(join(folder, 'messages')),
  };
}

function readMessages(folder: string): Record<string, Messages> {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^[a-z]{2,3}\.json$/.test(name)) : [];
  return Object.fromEntries(
    names.sort().map((name) => [basename(name, '.json'), readJson(join(folder, name), messagesSchema)]),
  );
}

function readJson<T>(file: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (error) {
    throw new Error(`${file}: ${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}`);
  }
}
