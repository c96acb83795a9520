import { chacha20 } from '@noble/ciphers/chacha.js';
import { bytesToHex, hexToBytes } from '@noble/ciphers/utils.js';

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  int(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  float(): number;
  pick<T>(items: readonly T[]): T;
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
}

const SEED_BYTES = 32;
const BLOCK_BYTES = 64;
const WORD_RANGE = 2 ** 32;

/** 256 bits from the system's generator, as hex. */
export function newSeed(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
}

/** A match seed that depends only on `number`, for tests and the arena. */
export function seedFrom(number: number): string {
  const random = fastRandom(number);
  return bytesToHex(Uint8Array.from({ length: SEED_BYTES }, () => random.int(256)));
}

/**
 * ChaCha20 keyed by the seed, so that one draw says nothing about another. Each log entry reads its own `stream`:
 * no generator state is stored, and dice rolled after an undo are fresh.
 */
export function secureRandom(seed: string, stream: number): Random {
  let block: DataView | undefined;
  let offset = 0;
  let counter = 0;
  return fromWords(() => {
    if (!block || offset === BLOCK_BYTES) {
      const nonce = new Uint8Array(12);
      new DataView(nonce.buffer).setInt32(0, stream, true);
      const bytes = chacha20(hexToBytes(seed), nonce, new Uint8Array(BLOCK_BYTES), undefined, counter++);
      block = new DataView(bytes.buffer, bytes.byteOffset);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4, true);
  });
}

/** Quick and predictable: for bots, tests and anything else that hides nothing. */
export function fastRandom(seed: number): Random {
  let counter = mix(seed);
  return fromWords(() => {
    counter = (counter + 0x9e3779b9) | 0;
    return mix(counter);
  });
}

/** Scrambles 32 bits (the MurmurHash3 finaliser). Real-time rules draw with `mix(seed + tick)` and the like. */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

function fromWords(nextWord: () => number): Random {
  function int(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE) throw new RangeError(`Cannot draw below ${bound}`);
    // Words past the last whole multiple would favour the low numbers.
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % bound;
  }
  return {
    int,
    float: () => nextWord() / WORD_RANGE,
    pick: <T>(items: readonly T[]) => items[int(items.length)] as T,
    shuffle<T>(items: readonly T[]) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = int(last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
      }
      return shuffled;
    },
  };
}
