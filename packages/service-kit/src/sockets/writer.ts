import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

const FINAL_TEXT = 0x81;
const FINAL_BINARY = 0x82;

/**
 * Writing is the largest cost of a move. So the messages sent to a socket together, such as an update and its ack, are
 * framed here (RFC 6455, section 5.2) and written as one string of bytes, where `ws` would write two buffers for each.
 */
export class Writer {
  private static waiting: Writer[] = [];
  private unwritten = '';

  constructor(
    private readonly socket: WebSocket,
    private readonly wire: Socket,
  ) {}

  get unsentBytes(): number {
    return this.unwritten.length + this.wire.writableLength;
  }

  add(message: string | Uint8Array): void {
    if (this.unwritten === '' && Writer.waiting.push(this) === 1) process.nextTick(Writer.flushAll);
    this.unwritten +=
      typeof message === 'string'
        ? frame(FINAL_TEXT, utf8Bytes(message))
        : frame(FINAL_BINARY, Reflect.apply(String.fromCharCode, null, message));
  }

  flush(): void {
    // Nothing may follow a close frame.
    if (this.unwritten !== '' && this.socket.readyState === this.socket.OPEN) this.wire.write(this.unwritten, 'latin1');
    this.unwritten = '';
  }

  private static flushAll(): void {
    const { waiting } = Writer;
    Writer.waiting = [];
    for (const writer of waiting) writer.flush();
  }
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
