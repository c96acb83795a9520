import { deflateSync } from 'node:zlib';
import CRC32 from 'crc-32';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unzipPack, zipPack } from '../pack/archive';
import { loadPack } from '../pack/load';
import { filesOf, followGuide, manifestOf } from '../testing/packs';
import { packs } from './packs';

const guided = await followGuide();
const verdict = async (archive) => (await packs.inspect(archive)).detail ?? 'installed';
const number = (method, bytes, value) => {
  const buffer = Buffer.alloc(bytes);
  buffer[method](value, 0, bytes);
  return buffer;
};
const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const [big, little] = ['writeIntBE', 'writeUIntLE'].map((method) => (bytes, value) => number(method, bytes, value));

const chunk = (type, data) => bytesOf(big(4, data.length), type, data, big(4, CRC32.buf(bytesOf(type, data))));
/** Three by two pixels. */
const png = ({ depth = 8, colour = 0, interlace = 0, rows = [0, 1, 2, 3, 4, 5, 6, 7], before = [], after = [] }) =>
  bytesOf(
    '\x89PNG\r\n\x1a\n',
    chunk('IHDR', bytesOf(big(4, 3), big(4, 2), [depth, colour, 0, 0, interlace])),
    ...before,
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', ''),
    ...after,
  );
const stage = (image) => {
  const layers = [{ area: [0, 0, 9, 9], parallax: 1, image: 'a.png' }];
  const manifest = JSON.stringify({ version: 1, kind: 'stage', id: 'yard', name: 'Yard', layers });
  return zipPack(filesOf({ 'pack.json': manifest, 'a.png': image }));
};

test('a sheet that is cut off anywhere is refused, but one that is already stored still loads', async () => {
  const sheet = guided.get('sheet.png');
  for (const length of [24, 33, 100, sheet.length >> 1, sheet.length - 12, sheet.length - 1]) {
    const archive = zipPack(new Map([...guided, ['sheet.png', sheet.subarray(0, length)]]));
    expect(await verdict(archive)).toMatch(/^sheet\.png: This PNG image is cut short/);
    expect((await loadPack(unzipPack(archive))).id).toBe('rocket');
  }
});

test.each([
  ['plain', {}],
  ['with a palette of one bit', { depth: 1, colour: 3, rows: [0, 0, 0, 0], before: [chunk('PLTE', 'rgb')] }],
  ['interlaced', { interlace: 1, rows: [0, 9, 0, 9, 0, 9, 0, 9, 9, 9] }],
  ['with notes, and bytes after its end', { before: [chunk('tEXt', 'a\0b')], after: ['\n'] }],
])('an image is taken: %s', async (_, image) => {
  expect(await verdict(stage(png(image)))).toBe('installed');
});

test.each([
  ['a changed byte', png({}).fill(7, 44, 45)],
  ['too few pixels', png({ rows: [0, 1, 2, 3, 4, 5, 6] })],
  ['an unknown filter', png({ rows: [0, 1, 2, 3, 5, 5, 6, 7] })],
  ['no palette', png({ colour: 3 })],
  ['an impossible depth', png({ depth: 3 })],
  ['an unknown chunk that it needs', png({ before: [chunk('CgBI', '')] })],
])('an image is refused for %s', async (_, image) => {
  expect(await verdict(stage(image))).toMatch(/^a\.png: This PNG image is damaged/);
});

const wav = (coding, declared = 8) =>
  bytesOf(
    ...['RIFF', little(4, 44), 'WAVEfmt ', little(4, 16), little(2, coding), little(2, 1), little(4, 8000)],
    ...[little(4, 16_000), little(2, 2), little(2, 16), 'data', little(4, declared), Buffer.alloc(8)],
  );
const page = (body) => bytesOf('OggS', Buffer.alloc(22), [1, body.length], body);
const ogg = (coding) => bytesOf(page(coding), page('tags'), page('sound'));
const mp3Frame = bytesOf([0xff, 0xfb, 0x90, 0], Buffer.alloc(413));

test.each([
  ['a WAV', wav(1), /installed/],
  ['a WAV from a pipe', wav(1, 0xffffffff), /installed/],
  ['an Ogg', ogg('OpusHead'), /installed/],
  ['a tagged MP3', bytesOf('ID3\x04\0\0\0\0\0\x02ab', mp3Frame, mp3Frame, mp3Frame), /installed/],
  ['a cut-off WAV', wav(1, 800), /^a\.wav: .*cut short/],
  ['a cut-off Ogg', ogg('OpusHead').subarray(0, -1), /cut short/],
  ['an ADPCM WAV', wav(2), /cannot play/],
  ['a Speex Ogg', ogg('Speex   '), /cannot play/],
  ['an empty file', '', /cannot play/],
  ['a saved error page', '<!doctype html>', /cannot play/],
])('a recording: %s', async (_, bytes, expected) => {
  const files = filesOf({ 'pack.json': manifestOf({ sounds: { hit: 'a.wav' } }), 'a.wav': bytes });
  expect(await verdict(zipPack(files))).toMatch(expected);
});

test.each([
  ['understates a size', 6, 24, 100, /^notes\.txt: This file is larger than the 100 bytes/],
  ['understates the size of a stored file', 0, 24, 100, /larger than the 100 bytes/],
  ['overstates a size', 6, 24, 200_000, /^notes\.txt: This file is damaged/],
  ['has a wrong checksum', 6, 16, 1, /damaged/],
  ['has a password', 0, 8, 1, /password/],
])('a zip is refused if it %s', async (_, level, field, value, message) => {
  const files = { 'pack.json': strToU8(manifestOf()), 'notes.txt': new Uint8Array(100_000) };
  const archive = Buffer.from(zipSync(files, { level }));
  archive.writeUInt32LE(value, archive.lastIndexOf('PK\x01\x02') + field);
  expect(await verdict(archive)).toMatch(message);
});
