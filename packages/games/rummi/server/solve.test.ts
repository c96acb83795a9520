import { Readable } from 'node:stream';
import { decodeStream } from '@ludoteca/text';
import { expect, test } from 'vitest';
import { solveAll } from './solve';

const GOOD = '{"table":[["b4","b5","b6"]],"rack":["b7","k1"],"opened":true}';
const ANSWER = { placed: 1, table: [['b4', 'b5', 'b6', 'b7']] };

async function solve(...chunks) {
  const replies = [];
  const input = decodeStream(Readable.from(chunks.map((chunk) => Buffer.from(chunk))));
  const failure = await solveAll(input, (line) => replies.push(JSON.parse(line))).catch((error) => error.message);
  return { replies, failure };
}

test('a position with no play gives the table back', async () => {
  const { replies } = await solve(GOOD.replace('true', 'false'));
  expect(replies).toEqual([{ placed: 0, table: [['b4', 'b5', 'b6']] }]);
});

test.each([
  ['a byte order mark, CRLF and blank lines', [`\ufeff${GOOD}\r`, `\n \r\n${GOOD}\r\n\r\n`]],
  ['UTF-16', [Buffer.from(`\ufeff${GOOD}\r\n${GOOD}`, 'utf16le')]],
  ['UTF-16 without a mark', [Buffer.from(`${GOOD}\r\n${GOOD}`, 'utf16le')]],
  ['capitals and a set out of order', [`${GOOD.replace('"b4","b5"', '"B5"," b4"')}\n${GOOD}`]],
])('a file with %s reads like a clean one', async (_, chunks) => {
  expect(await solve(...chunks)).toEqual({ replies: [ANSWER, ANSWER], failure: undefined });
});

test.each([
  ['{"table":', /it is not JSON/],
  ['[]', /it must be one object/],
  ['{"table":[],"rack":[]}', /opened must be true or false/],
  ['{"table":[],"rack":["r1","r14"],"opened":true}', /rack\[1\] is "r14", which is not a tile/],
  ['{"table":[["r1","r2"]],"rack":[],"opened":true}', /\[r1 r2\] on the table is neither a group nor a run/],
  ['{"table":[["r1","r2","J"]],"rack":["J","J"],"opened":true}', /J appears more than twice/],
  ['x'.repeat(70_000), /longer than 65536 characters/],
])('bad line %# is named with its cause, and the others are still answered', async (line, cause) => {
  const { replies, failure } = await solve(`${GOOD}\r`, `\n\n${line}\n${GOOD}\n`);
  expect(failure).toMatch(/^line 3: /);
  expect(failure).toMatch(cause);
  expect(replies).toEqual([ANSWER, { error: failure }, ANSWER]);
});
