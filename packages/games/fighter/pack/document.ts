import { type DocumentNode, evaluate, parse, type ValueNode } from '@humanwhocodes/momoa';
import type * as z from 'zod';
import type { PackFiles } from './archive';
import { type Fault, PackError, packError } from './fault';

export type Path = readonly PropertyKey[];

/** A checked JSON file that can still say where each of its values was written. */
export interface Document<Value> {
  value: Value;
  fault(path: Path, message: string): Fault;
}

export function missingFile(files: PackFiles, path: string): string {
  const other = [...files.keys()].find((name) => name.toLowerCase() === path.toLowerCase());
  return `The file "${path}" is missing from the pack.${other ? ` There is "${other}": letter case matters.` : ''}`;
}

/**
 * Part of the pack format, and so not left to a detector: the server, each browser and every later release must read a
 * stored pack alike, or its matches would not replay. UTF-16 shows in its mark, or in its first character's zero half.
 */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : 'utf-8';
}

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, with any line ends. */
export function readText(files: PackFiles, path: string): string {
  const bytes = files.get(path);
  if (!bytes) throw packError(path, missingFile(files, path));
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw packError(path, 'This file is not UTF-8 text. Save it again as UTF-8.');
  }
}

/** Comments and trailing commas are allowed. */
export function readDocument<Value>(files: PackFiles, file: string, schema: z.ZodType<Value>): Document<Value> {
  const tree = parseJson(file, readText(files, file));
  function fault(path: Path, message: string): Fault {
    const { line, column } = nearest(tree.body, path).loc.start;
    return { place: `${file}:${line}:${column}`, message: path.length ? `${path.join('.')}: ${message}` : message };
  }
  const twice = repeatedKey(tree.body, []);
  if (twice) throw new PackError([fault(twice, 'This name appears twice. Remove or rename one.')]);
  const parsed = schema.safeParse(evaluate(tree));
  if (parsed.success) return { value: parsed.data, fault };
  throw new PackError(parsed.error.issues.flatMap(explain).map(({ path, message }) => fault(path, message)));
}

function parseJson(file: string, text: string): DocumentNode {
  try {
    return parse(text, { mode: 'jsonc', allowTrailingCommas: true });
  } catch (error) {
    if (error instanceof RangeError) throw packError(file, 'This JSON is nested too deeply.');
    const { line = 1, column = 1, message } = error as Error & { line?: number; column?: number };
    throw packError(`${file}:${line}:${column}`, `JSON syntax error. ${message.replace(/ \(\d+:\d+\)$/, '')}`);
  }
}

function children(node: ValueNode): [PropertyKey, ValueNode][] {
  if (node.type === 'Array') return node.elements.map(({ value }, index) => [index, value]);
  if (node.type !== 'Object') return [];
  return node.members.map(({ name, value }) => [name.type === 'String' ? name.value : name.name, value]);
}

function nearest(node: ValueNode, [key, ...rest]: Path): ValueNode {
  const child = children(node).find(([name]) => name === key);
  return child ? nearest(child[1], rest) : node;
}

function repeatedKey(node: ValueNode, path: Path): Path | undefined {
  const seen = new Set<PropertyKey>();
  for (const [key, child] of children(node)) {
    const found = seen.has(key) ? [...path, key] : repeatedKey(child, [...path, key]);
    if (found) return found;
    seen.add(key);
  }
  return undefined;
}

/** Of a union's branches, reports the one that the author evidently meant: the first whose type fits. */
function explain(issue: z.core.$ZodIssue): { path: Path; message: string }[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ path: [...issue.path, key], message: 'There is no such field.' }));
  }
  if (issue.code === 'invalid_key') return issue.issues.map(({ message }) => ({ path: issue.path, message }));
  if (issue.code !== 'invalid_union') return [issue];
  const meant = issue.errors.find((branch) =>
    branch.every(({ code, path }) => path.length > 0 || !['invalid_type', 'invalid_value'].includes(code)),
  );
  return meant?.flatMap((inner) => explain({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}
