import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

// Redis's append-only file is a run of commands, each `*<count>\r\n` and then `$<length>\r\n<bytes>\r\n` for each word.

export interface Scan {
  size: number;
  /** Where the last whole command or whole MULTI…EXEC batch ends. It is `size` in a sound file. */
  soundUpTo: number;
  /** Where reading failed, if whole commands follow it. A crash cannot do that, since Redis only appends. */
  damagedAt?: number;
}

const WINDOW_BYTES = 1 << 20;
const [STAR, DOLLAR, ZERO, CR, LF] = [0x2a, 0x24, 0x30, 0x0d, 0x0a];
const LONGEST_MARK = 'MULTI'.length;

/** Reads through a window, because the file can be larger than memory. */
class CommandReader {
  at = 0;
  private readonly window = Buffer.alloc(WINDOW_BYTES);
  private start = 0;
  private end = 0;

  constructor(private readonly file: number) {}

  /** Moves past one whole command, and gives its name if that is short. Null if there is none here. */
  command(): string | null {
    const words = this.header(STAR);
    if (!words) return null;
    let name = '';
    for (let word = 0; word < words; word++) {
      const length = this.header(DOLLAR);
      if (length === null) return null;
      const end = this.at + length;
      if (word === 0 && length <= LONGEST_MARK) while (this.at < end) name += String.fromCharCode(this.byte());
      this.at = end;
      if (this.byte() !== CR || this.byte() !== LF) return null;
    }
    return name.toUpperCase();
  }

  private header(mark: number): number | null {
    if (this.byte() !== mark) return null;
    let value: number | null = null;
    let byte = this.byte();
    for (; byte >= ZERO && byte <= ZERO + 9; byte = this.byte()) value = (value ?? 0) * 10 + byte - ZERO;
    return byte === CR && this.byte() === LF && (value ?? 0) < 2 ** 32 ? value : null;
  }

  /** -1 past the end of the file. */
  private byte(): number {
    if (this.at < this.start || this.at >= this.end) {
      this.start = this.at;
      this.end = this.at + readSync(this.file, this.window, 0, WINDOW_BYTES, this.at);
    }
    const at = this.at++;
    return at < this.end ? (this.window[at - this.start] as number) : -1;
  }
}

export function scanAppendOnlyFile(path: string): Scan {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const reader = new CommandReader(file);
    let [soundUpTo, readUpTo, inBatch] = [0, 0, false];
    for (let name = reader.command(); name !== null; name = reader.command()) {
      if (name === 'MULTI' || name === 'EXEC') inBatch = name === 'MULTI';
      readUpTo = reader.at;
      if (!inBatch) soundUpTo = readUpTo;
    }
    // This also finds a damaged length, which makes all that follows it look like half of one long command.
    for (let at = readUpTo + 1; at < size; at++) {
      reader.at = at;
      if (reader.command() !== null) return { size, soundUpTo, damagedAt: readUpTo };
    }
    return { size, soundUpTo };
  } finally {
    closeSync(file);
  }
}
