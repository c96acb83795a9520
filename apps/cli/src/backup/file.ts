import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { logSchema } from '@ludoteca/engine';
import { SERVICES } from '@ludoteca/protocol';
import { diskSpace } from '@ludoteca/service-kit/upkeep';
import * as z from 'zod';

// A backup is gzipped JSON lines: a head, then records, then an end mark. docs/operating.md describes them.

const FORMAT = 'ludoteca-backup';
const VERSION = 1;
const GZIP_FIRST_BYTE = 0x1f;

/** No more than it takes to tell a backup, so that one from a newer version is named as such. */
const headSchema = z.object({ type: z.literal('head'), format: z.literal(FORMAT), version: z.int() });

const recordSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('match'), log: logSchema, heardAt: z.int(), reached: z.int().optional() }),
  z.object({
    type: z.literal('job'),
    queue: z.enum(SERVICES),
    name: z.string(),
    data: z.unknown(),
    options: z.looseObject({}),
  }),
  z.object({ type: z.literal('migrations'), names: z.array(z.string()) }),
  z.object({
    type: z.literal('rows'),
    table: z.string(),
    columns: z.array(z.string()),
    rows: z.array(z.array(z.string().nullable())),
  }),
  z.object({ type: z.literal('sequence'), name: z.string(), value: z.string() }),
  z.object({ type: z.literal('end') }),
]);

export type BackupRecord = z.infer<typeof recordSchema>;
export type RecordOf<Type extends BackupRecord['type']> = Extract<BackupRecord, { type: Type }>;

export interface WriteOptions {
  /** Gives up rather than use the last of the disk, which is kept for the matches. */
  sparesDisk?: boolean;
}

/** The file appears only when it is on disk and has been read back whole, and only its owner may read it. */
export async function writeBackupFile(
  path: string,
  records: AsyncIterable<BackupRecord>,
  { sparesDisk }: WriteOptions = {},
): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ type: 'head', format: FORMAT, version: VERSION, createdAt: new Date() })}\n`;
    for await (const record of records) {
      if (sparesDisk && (await diskSpace(dirname(path))).level === 'reserve') {
        throw new Error(`There is too little room left in ${dirname(path)}.`);
      }
      yield `${JSON.stringify(record)}\n`;
    }
    yield '{"type":"end"}\n';
  }
  const draft = `${path}.${process.pid}.partial`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await readBack(draft);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw ['open', 'write', 'fsync', 'rename'].includes(syscall ?? '')
      ? new Error(`Cannot write ${path} (${code}).`)
      : error;
  }
}

/** Puts the file through what a restore would check: its checksum, the shape of each record, and its end mark. */
async function readBack(path: string): Promise<void> {
  try {
    // No type is asked for, so the first step is the last.
    await readBackupFile(path).next();
  } catch (cause) {
    throw new Error('The backup could not be read back, so it was not kept. Check the disk.', { cause });
  }
}

/** Some browsers and archive tools unpack a download, so a file need not be gzipped any more. */
async function* linesOf(path: string): AsyncGenerator<string> {
  const [firstByte] = await buffer(createReadStream(path, { end: 0 }));
  const file = createReadStream(path);
  const input = firstByte === GZIP_FIRST_BYTE ? file.pipe(createGunzip()) : file;
  if (input !== file) file.once('error', (error) => input.destroy(error));
  try {
    // Not readline, which reads a thousand lines ahead of a slow taker: here that is a gigabyte.
    let unfinished = '';
    for await (const chunk of input.setEncoding('utf8')) {
      const [first, ...lines] = (chunk as string).split('\n');
      lines.unshift(unfinished + first);
      unfinished = lines.pop() ?? '';
      yield* lines;
    }
    yield unfinished;
  } finally {
    file.destroy();
  }
}

function parse<T>(schema: z.ZodType<T>, line: string): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** The file's records of those types. Read to its end, it throws unless the whole file is sound. */
export async function* readBackupFile<Type extends BackupRecord['type']>(
  path: string,
  ...types: Type[]
): AsyncGenerator<RecordOf<Type>> {
  const damaged = new Error(`${path} is damaged or cut short. Copy it again, or use another backup.`);
  const foreign = new Error(`${path} is not a Ludoteca backup. "ludoteca backup" makes one.`);
  let last: string | undefined;
  try {
    for await (const line of linesOf(path)) {
      if (line.trim() === '') continue;
      if (last === undefined) {
        const head = parse(headSchema, line.replace(/^\uFEFF/, ''));
        if (!head) throw foreign;
        if (head.version > VERSION) throw newerVersion(path);
        last = head.type;
        continue;
      }
      const record = parse(recordSchema, line);
      if (!record) throw damaged;
      last = record.type;
      if (types.includes(record.type as Type)) yield record as RecordOf<Type>;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    if (code === 'ENOENT') throw new Error(`There is no file ${path}.`);
    throw code.startsWith('Z_') ? damaged : new Error(`Cannot read ${path} (${code}).`);
  }
  if (last !== 'end') throw last === undefined ? foreign : damaged;
}

export function newerVersion(path: string): Error {
  return new Error(`${path} was made by a newer version of Ludoteca. Upgrade Ludoteca to restore it.`);
}
