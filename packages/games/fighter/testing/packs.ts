import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { PackFiles } from '../pack/archive';
import { readFolder } from '../server/folder';

const ROOT = new URL('../../../../', import.meta.url);

export function filesOf(contents: Readonly<Record<string, string | Uint8Array>>): Map<string, Uint8Array> {
  const bytes = (content: string | Uint8Array) =>
    typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return new Map(Object.entries(contents).map(([path, content]) => [path, bytes(content)]));
}

/** The smallest fighter there is, with these fields on top. */
export function manifestOf(fields: object = {}): string {
  const art = { type: 'figure', palettes: [{ skin: '#c98' }] };
  return JSON.stringify({ version: 1, kind: 'fighter', id: 'test', name: 'Test', art, ...fields }, null, 2);
}

/** A fighter whose light punch runs the function `act` of a script. */
export function scripted(source: string, fields: object = {}): PackFiles {
  const states = { 'light-punch': { frames: [{ ticks: 5, pose: 'jab', do: { script: 'act' } }] } };
  const manifest = manifestOf({ script: 'script.lua', variables: { count: 0 }, states, ...fields });
  return filesOf({ 'pack.json': manifest, 'script.lua': source });
}

/** Does to the starter pack just what the guide says, with the guide's own text. */
export async function followGuide(): Promise<PackFiles> {
  const guide = await readFile(new URL('docs/games/fighter-guide.md', ROOT), 'utf8');
  const blocks = (language: string) =>
    [...guide.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, text = '']) => text);
  const starter = /^cp -r (\S+)/.exec(blocks('sh')[0] ?? '')?.[1] ?? '';
  const files = await readFolder(fileURLToPath(new URL(starter, ROOT)));
  const manifest = new TextDecoder()
    .decode(files.get('pack.json'))
    .replace(/"id": .*\n.*"name": .*\n/, blocks('json').join(''));
  return new Map([...files, ...filesOf({ 'pack.json': manifest, 'script.lua': blocks('lua').join('') })]);
}
