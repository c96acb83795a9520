import { readFile, stat } from 'node:fs/promises';

/** `kind` names what the file should be, for the message that refuses one that is too large. */
export async function readTextFile(path: string, kind: string, maxMib: number): Promise<string> {
  const info = await stat(path).catch(() => null);
  if (!info || info.isDirectory()) throw new Error(`There is no file ${path}.`);
  if (info.size > maxMib * 2 ** 20) throw new Error(`This file is over ${maxMib} MiB, which no ${kind} is.`);
  const { decodeText } = await import('@ludoteca/text');
  return decodeText(await readFile(path));
}
