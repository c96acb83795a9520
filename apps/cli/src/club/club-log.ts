import { createWriteStream, mkdirSync, openSync, renameSync, statSync, type WriteStream } from 'node:fs';
import { dirname } from 'node:path';

const ROTATE_AT_BYTES = 32 << 20;
const LOUD_LEVEL = /^\{"level":(?:"(?:warn|error|fatal)"|[456]0)/;

/** One file of JSON lines for all of a club's processes, and the one before it. Warnings also go to stderr. */
export class ClubLog {
  #file: WriteStream;
  #bytes = 0;

  constructor(readonly path: string) {
    mkdirSync(dirname(path), { recursive: true });
    this.#file = this.#open();
  }

  /** Takes a line of a process's output, which is JSON already if the process is a service. */
  record(service: string, line: string): void {
    if (!line.startsWith('{')) {
      if (line.trim())
        this.#append(JSON.stringify({ level: 'info', time: new Date().toISOString(), service, msg: line }));
      return;
    }
    this.#append(line);
    if (LOUD_LEVEL.test(line)) console.error(line);
  }

  /** Tells the operator something, now and in the file. */
  announce(message: string): void {
    this.record('supervisor', message);
    console.error(message);
  }

  close(): Promise<void> {
    return new Promise((resolve) => this.#file.end(() => resolve()));
  }

  #open(): WriteStream {
    const fd = openSync(this.path, 'a', 0o600);
    this.#bytes = statSync(this.path).size;
    // A full disk must not take the supervisor down with it.
    return createWriteStream('', { fd }).on('error', (error) =>
      console.error(`Cannot write ${this.path}: ${error.message}`),
    );
  }

  #append(line: string): void {
    this.#file.write(`${line}\n`);
    this.#bytes += line.length + 1;
    if (this.#bytes < ROTATE_AT_BYTES) return;
    this.#bytes = 0;
    try {
      renameSync(this.path, `${this.path}.1`);
      const full = this.#file;
      this.#file = this.#open();
      full.end();
    } catch (error) {
      console.error(`Cannot rotate ${this.path}: ${(error as Error).message}`);
    }
  }
}
