import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';

const ROTATE_AT_BYTES = 32 << 20;
const LOUD_LEVEL = /^\{"level":(?:"(?:warn|error|fatal)"|[456]0)/;

function asJson(level: 'info' | 'warn', service: string, msg: string): string {
  return JSON.stringify({ level, time: new Date().toISOString(), service, msg });
}

/**
 * One file of JSON lines for all of a club's processes, and the one before it. Warnings also go to stderr. While the
 * disk is full, lines are dropped and counted.
 */
export class ClubLog {
  #file: { descriptor: number; bytes: number } | undefined;
  #lostLines = 0;

  constructor(readonly path: string) {}

  /** Takes a line of a process's output, which is JSON already if the process is a service. */
  record(service: string, line: string): void {
    if (!line.startsWith('{')) {
      if (line.trim()) this.#append(asJson('info', service, line));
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

  async close(): Promise<void> {
    this.#letGo();
  }

  #append(line: string): void {
    // The write that failed may have left half a line.
    const gap = this.#lostLines
      ? `\n${asJson('warn', 'supervisor', `${this.#lostLines} lines could not be written here`)}\n`
      : '';
    try {
      this.#write(`${gap}${line}\n`);
      this.#lostLines = 0;
    } catch (error) {
      if (this.#lostLines++ === 0) console.error(`Cannot write ${this.path} for now: ${(error as Error).message}`);
      // Whoever makes room may well delete this very file.
      this.#letGo();
    }
  }

  #write(text: string): void {
    if (this.#file && this.#file.bytes >= ROTATE_AT_BYTES) {
      this.#letGo();
      renameSync(this.path, `${this.path}.1`);
    }
    if (!this.#file) {
      mkdirSync(dirname(this.path), { recursive: true });
      const descriptor = openSync(this.path, 'a', 0o600);
      this.#file = { descriptor, bytes: fstatSync(descriptor).size };
    }
    appendFileSync(this.#file.descriptor, text);
    this.#file.bytes += text.length;
  }

  #letGo(): void {
    const file = this.#file;
    this.#file = undefined;
    if (file) closeSync(file.descriptor);
  }
}
