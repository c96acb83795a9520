import { NAMELESS_MESSAGES } from '@ludoteca/protocol';

type Message = string | Uint8Array;

const NAMELESS = new RegExp(`^\\{"type":"(?:${NAMELESS_MESSAGES.join('|')})"`);

interface Ends {
  /** What may be sent of a text, if anything. */
  veil(text: string): string | Promise<string | null>;
  write(message: Message): void;
  onFailure(): void;
}

/** Keeps a socket's messages in order while some wait for the veil. A move's messages name nobody, and never wait alone. */
export class Outflow {
  waitingBytes = 0;
  private last: Promise<void> = Promise.resolve();

  constructor(private readonly ends: Ends) {}

  add(message: Message): void {
    const { ends } = this;
    const veiled = typeof message === 'string' && !NAMELESS.test(message) ? ends.veil(message) : message;
    if (this.waitingBytes === 0 && !(veiled instanceof Promise)) {
      ends.write(veiled);
      return;
    }
    this.waitingBytes += message.length;
    this.last = Promise.all([veiled, this.last]).then(
      ([ready]) => {
        this.waitingBytes -= message.length;
        if (ready !== null) ends.write(ready);
      },
      () => ends.onFailure(),
    );
  }
}
