import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

const FINAL_TEXT = 0x81;
const FINAL_BINARY = 0x82;
/** How many sockets that give way are written to between two looks at everything else. It takes a fraction of a millisecond. */
const SLICE = 16;

/**
 * Writing is the largest cost of a move. So the messages sent to a socket together, such as an update and its ack, are
 * framed here (RFC 6455, section 5.2) and written as one string of bytes, where `ws` would write two buffers for each.
 */
export class Writer {
  private static waiting: Writer[] = [];
  private static readonly givingWay = new Set<Writer>();
  /** One message often goes to many sockets in a row, and is framed once for them all. */
  private static latest: { message: string | Uint8Array; framed: string } = { message: '', framed: framed('') };
  /** For a spectator: however many there are, a player never waits behind more than a slice of them. */
  givesWay = false;
  private unwritten = '';

  constructor(
    private readonly socket: WebSocket,
    private readonly wire: Socket,
  ) {}

  get unsentBytes(): number {
    return this.unwritten.length + this.wire.writableLength;
  }

  add(message: string | Uint8Array): void {
    if (Writer.latest.message !== message) Writer.latest = { message, framed: framed(message) };
    if (this.unwritten === '') this.joinLine();
    this.unwritten += Writer.latest.framed;
  }

  flush(): void {
    // Nothing may follow a close frame.
    if (this.unwritten !== '' && this.socket.readyState === this.socket.OPEN) this.wire.write(this.unwritten, 'latin1');
    this.unwritten = '';
  }

  private joinLine(): void {
    if (this.givesWay) {
      if (Writer.givingWay.size === 0) setImmediate(Writer.flushSlice);
      Writer.givingWay.add(this);
    } else if (Writer.waiting.push(this) === 1) process.nextTick(Writer.flushAll);
  }

  private static flushAll(): void {
    const { waiting } = Writer;
    Writer.waiting = [];
    for (const writer of waiting) writer.flush();
  }

  private static flushSlice(): void {
    const { givingWay } = Writer;
    let left = SLICE;
    for (const writer of givingWay) {
      if (left-- === 0) break;
      givingWay.delete(writer);
      writer.flush();
    }
    if (givingWay.size > 0) setImmediate(Writer.flushSlice);
  }
}

function framed(message: string | Uint8Array): string {
  return typeof message === 'string'
    ? frame(FINAL_TEXT, utf8Bytes(message))
    : frame(FINAL_BINARY, Reflect.apply(String.fromCharCode, null, message));
}

function utf8Bytes(text: string): string {
  return Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString('latin1');
}

function frame(kind: number, bytes: string): string {
  const size = bytes.length;
  if (size < 126) return String.fromCharCode(kind, size) + bytes;
  const lowBytes = String.fromCharCode((size >>> 8) & 255, size & 255);
  if (size < 2 ** 16) return String.fromCharCode(kind, 126) + lowBytes + bytes;
  return String.fromCharCode(kind, 127, 0, 0, 0, 0, size >>> 24, (size >>> 16) & 255) + lowBytes + bytes;
}
