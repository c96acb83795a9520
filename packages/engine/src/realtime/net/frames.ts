import type { Seat } from '../../log';
import type { Input } from '../contract';

// The binary messages of a real-time match. docs/sockets.md gives their layout.

/** From a client: from `tick` on, this seat holds `input`. */
export interface InputMessage {
  seat: Seat;
  /** From 1 to 255 and round again, for the server to acknowledge. */
  serial: number;
  tick: number;
  input: Input;
}

/** From the server: every tick before `until` is decided. */
export interface ConfirmedFrame {
  until: number;
  /** Triples of tick, seat and input, at most 32 ticks old. */
  changes: readonly number[];
  /** Of the state at `until`. */
  checksum?: number;
  /** For each of the receiver's seats, the serial of the last input taken, or 0. */
  acks: readonly number[];
}

const INPUT_MESSAGE_BYTES = 8;
const SEAT_BITS = 3;

export function encodeInput({ seat, serial, tick, input }: InputMessage): Uint8Array<ArrayBuffer> {
  const view = new DataView(new ArrayBuffer(INPUT_MESSAGE_BYTES));
  view.setUint8(0, seat);
  view.setUint8(1, serial);
  view.setUint32(2, tick, true);
  view.setUint16(6, input, true);
  return new Uint8Array(view.buffer);
}

/** Null when the bytes are not an input message. */
export function decodeInput(bytes: Uint8Array): InputMessage | null {
  if (bytes.length !== INPUT_MESSAGE_BYTES) return null;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return {
    seat: view.getUint8(0),
    serial: view.getUint8(1),
    tick: view.getUint32(2, true),
    input: view.getUint16(6, true),
  };
}

export function encodeFrame({ until, changes, checksum, acks }: ConfirmedFrame): Uint8Array {
  const bytes = [(acks.length << 1) | (checksum === undefined ? 0 : 1), ...acks];
  writeVarint(bytes, until);
  if (checksum !== undefined) writeVarint(bytes, checksum);
  for (let index = 0; index < changes.length; index += 3) {
    bytes.push(((until - 1 - (changes[index] as number)) << SEAT_BITS) | (changes[index + 1] as Seat));
    writeVarint(bytes, changes[index + 2] as Input);
  }
  return new Uint8Array(bytes);
}

export function decodeFrame(bytes: Uint8Array): ConfirmedFrame {
  let offset = 0;
  const readByte = (): number => bytes[offset++] ?? 0;
  const readVarint = (): number => {
    const byte = readByte();
    return byte < 128 ? byte : byte - 128 + 128 * readVarint();
  };
  const flags = readByte();
  const acks = Array.from({ length: flags >> 1 }, readByte);
  const until = readVarint();
  const checksum = flags & 1 ? readVarint() : undefined;
  const changes: number[] = [];
  while (offset < bytes.length) {
    const ageAndSeat = readByte();
    changes.push(until - 1 - (ageAndSeat >> SEAT_BITS), ageAndSeat % 2 ** SEAT_BITS, readVarint());
  }
  return { until, changes, checksum, acks };
}

/** LEB128: seven bits a byte, lowest first. */
function writeVarint(bytes: number[], value: number): void {
  let rest = value;
  for (; rest >= 128; rest >>>= 7) bytes.push((rest & 127) | 128);
  bytes.push(rest);
}
