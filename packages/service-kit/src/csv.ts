import { pipeline, type Readable } from 'node:stream';
import { type Options, stringify } from 'csv-stringify';
import { stringify as stringifyAll } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';

/** Excel needs the mark to read UTF-8, and would run a cell that starts with `=`, `+`, `-` or `@`. */
const FOR_SPREADSHEETS: Options = {
  bom: true,
  header: true,
  escape_formulas: true,
  record_delimiter: 'windows',
  // Where the separator is a semicolon, an unquoted one would start a new cell, which could be a formula.
  quoted_string: true,
  cast: { boolean: (value) => (value ? 'yes' : 'no') },
};

export function csvText(columns: string[], rows: object[]): string {
  return stringifyAll(rows, { ...FOR_SPREADSHEETS, columns });
}

/** Streams the rows, so that a million of them take no more memory than a page. */
export function csvDownload(
  reply: FastifyReply,
  name: string,
  columns: string[],
  rows: AsyncIterable<object>,
): Readable {
  reply.type('text/csv; charset=utf-8').header('content-disposition', `attachment; filename="${name}.csv"`);
  // A failure destroys the last stream too, and Fastify reports it from there.
  return pipeline(rows, stringify({ ...FOR_SPREADSHEETS, columns }), () => {});
}
