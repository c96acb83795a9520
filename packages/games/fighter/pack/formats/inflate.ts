import { Inflate } from 'fflate';

/** Deflate grows at most 1032-fold, so a step gives about 1 MiB at most. */
const STEP_BYTES = 1024;

/** Inflates a little at a time, so that the caller can stop as soon as it has more than it was promised. */
export function* inflate(deflated: Uint8Array): Generator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const inflater = new Inflate((piece) => pieces.push(piece));
  for (let at = 0; at < deflated.length; at += STEP_BYTES) {
    inflater.push(deflated.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= deflated.length);
    yield* pieces.splice(0);
  }
}
