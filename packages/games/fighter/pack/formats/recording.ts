import { tagAt, viewOf } from './bytes';

// Checks that a recording is whole and in a coding that browsers play. Like a browser, it goes by content, not by name.

const CUT_SHORT = 'This recording is cut short. Save or copy it again.';
const UNPLAYABLE = 'Browsers cannot play this recording. Save it again as WAV (PCM), MP3 or Ogg (Vorbis or Opus).';

/** Whole numbers, floats, A-law and µ-law, with the bits that a sample of each may have. */
const WAV_CODINGS: Record<number, number[]> = { 1: [8, 16, 24, 32], 3: [32], 6: [8], 7: [8] };
const WAV_EXTENSIBLE = 0xfffe;
/** A program that writes to a pipe cannot go back for the length, and puts a huge one. */
const WAV_UNKNOWN_LENGTH = 0x7f000000;

function isPlayableWav(format: Uint8Array): boolean {
  if (format.length < 16) return false;
  const view = viewOf(format);
  const coding = view.getUint16(view.getUint16(0, true) === WAV_EXTENSIBLE && format.length >= 26 ? 24 : 0, true);
  const [channels, rate, bits] = [view.getUint16(2, true), view.getUint32(4, true), view.getUint16(14, true)];
  return (
    Boolean(WAV_CODINGS[coding]?.includes(bits)) && channels >= 1 && channels <= 8 && rate >= 3000 && rate <= 384_000
  );
}

function wavFault(bytes: Uint8Array): string | undefined {
  let isPlayable = false;
  for (let at = 12; at + 8 <= bytes.length; ) {
    const [type, length] = [tagAt(bytes, at), viewOf(bytes).getUint32(at + 4, true)];
    const body = bytes.subarray(at + 8, at + 8 + length);
    if (type === 'fmt ') isPlayable = isPlayableWav(body);
    if (type === 'data') {
      if (body.length < length && length < WAV_UNKNOWN_LENGTH) return CUT_SHORT;
      return isPlayable && body.length > 0 ? undefined : UNPLAYABLE;
    }
    at += 8 + length + (length % 2);
  }
  return CUT_SHORT;
}

function oggFault(bytes: Uint8Array): string | undefined {
  let pages = 0;
  let at = 0;
  for (; tagAt(bytes, at) === 'OggS'; pages++) {
    const body = at + 27 + (bytes[at + 26] ?? 0);
    if (pages === 0 && !/^(.vorbis|OpusHead|.FLAC)/s.test(tagAt(bytes, body, 8))) return UNPLAYABLE;
    at = body + bytes.subarray(at + 27, body).reduce((sum, length) => sum + length, 0);
  }
  // Every coding has two pages of headers before its first sound.
  return pages < 3 || at > bytes.length ? CUT_SHORT : undefined;
}

const MPEG_1_KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG_2_KILOBITS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const MPEG_1_RATES = [44_100, 48_000, 32_000];
/** By the version's two bits: MPEG 2.5, none, MPEG 2 and MPEG 1. */
const MPEG_RATE_DIVISORS = [4, 0, 2, 1];

/** 0 unless a Layer III frame starts here. */
function mp3FrameLength(bytes: Uint8Array, at: number): number {
  if (bytes[at] !== 0xff) return 0;
  const [kind = 0, speeds = 0] = bytes.subarray(at + 1, at + 3);
  const [divisor, rate] = [MPEG_RATE_DIVISORS[(kind >> 3) & 3], MPEG_1_RATES[(speeds >> 2) & 3]];
  const kilobits = (divisor === 1 ? MPEG_1_KILOBITS : MPEG_2_KILOBITS)[speeds >> 4];
  if ((kind & 0xe6) !== 0xe2 || !divisor || !rate || !kilobits) return 0;
  return Math.floor(((divisor === 1 ? 144_000 : 72_000) * kilobits * divisor) / rate) + ((speeds >> 1) & 1);
}

/** An MP3 has no end mark, and plays as far as it goes. Three frames in a row are no accident. */
function mp3Fault(bytes: Uint8Array): string | undefined {
  const tagLength = tagAt(bytes, 0, 3) === 'ID3' ? bytes.subarray(6, 10).reduce((sum, byte) => sum * 128 + byte, 0) : 0;
  const startsRun = (at: number, frames: number): boolean => {
    const length = mp3FrameLength(bytes, at);
    return length > 0 && (frames === 1 || startsRun(at + length, frames - 1));
  };
  for (let at = tagLength; at < bytes.length; at++) if (startsRun(at, 3)) return undefined;
  return UNPLAYABLE;
}

export function recordingFault(bytes: Uint8Array): string | undefined {
  if (tagAt(bytes, 0) === 'RIFF' && tagAt(bytes, 8) === 'WAVE') return wavFault(bytes);
  return tagAt(bytes, 0) === 'OggS' ? oggFault(bytes) : mp3Fault(bytes);
}
