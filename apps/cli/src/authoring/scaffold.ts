import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isShipped } from '@ludoteca/catalog';
import { GAME_ID, LONGEST_ID } from '@ludoteca/catalog/format';

export function ensureNewId(id: string): void {
  if (!GAME_ID.test(id) || id.length > LONGEST_ID) {
    throw new Error(`An id is up to ${LONGEST_ID} small letters, digits and dashes, such as "four-in-a-row".`);
  }
  if (isShipped(id)) throw new Error(`The name "${id}" is taken by a game that comes with Ludoteca. Choose another.`);
}

/** Makes a game's folder from the template, with these JSON files added by name. It writes over nothing. */
export function scaffold(template: string, folder: string, id: string, jsonFiles: Record<string, object>): void {
  if (existsSync(folder)) throw new Error(`${folder} exists already. Choose another id.`);
  mkdirSync(folder);
  const title = id.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
  for (const name of readdirSync(template)) {
    const text = readFileSync(join(template, name), 'utf8');
    writeFileSync(join(folder, name), text.replaceAll('my-game', id).replaceAll('My game', title));
  }
  for (const [name, json] of Object.entries(jsonFiles)) {
    writeFileSync(join(folder, name), `${JSON.stringify(json, null, 2)}\n`);
  }
}
