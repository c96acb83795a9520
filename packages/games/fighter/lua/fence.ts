// Counting instructions bounds time only if each is cheap. One that compares, joins or copies costs as much as its
// operands are large, so a fenced script can make nothing large, and Lua's allocator is where that is seen.

const MAX_STRING_BYTES = 255;
/** A list of 1,024 items, or a stack of as many values. */
const MAX_BLOCK_BYTES = 16 * 1024;
/** What one run may ask for in all, which bounds the collector's work. */
const MAX_TURNOVER_BYTES = 1024 * 1024;
/** Lua answers a refusal with a full collection, so a run can afford only a few. */
const REFUSAL_BYTES = MAX_TURNOVER_BYTES / 8;

/** For a new object, Lua passes its type in place of the old size. */
const LUA_TSTRING = 4;
/** A string's header and closing zero, in 32-bit Lua 5.4. */
const STRING_OVERHEAD_BYTES = 17;

/** Compiling needs large blocks for the code itself. */
export const PHASES = { trusted: 0, compiling: 1, running: 2 } as const;

export class Fence {
  /** The limit that the latest run met, if any. */
  breach: string | undefined;
  private phase: number = PHASES.trusted;
  private turnover = 0;

  constructor(private readonly heap: { realloc(block: number, bytes: number): number; free(block: number): void }) {}

  enter(phase: number): void {
    this.phase = phase;
    this.turnover = 0;
    if (phase !== PHASES.trusted) this.breach = undefined;
  }

  /** A `lua_Alloc`. */
  allocate(block: number, oldBytes: number, bytes: number): number {
    if (bytes === 0) {
      this.heap.free(block);
      return 0;
    }
    const breach = block && bytes <= oldBytes ? undefined : this.breachBy(bytes, !block && oldBytes === LUA_TSTRING);
    const granted = breach ? 0 : this.heap.realloc(block, bytes);
    this.turnover += granted ? bytes : REFUSAL_BYTES;
    if (!granted) this.breach = breach;
    return granted;
  }

  private breachBy(bytes: number, isString: boolean): string | undefined {
    if (this.phase === PHASES.trusted) return undefined;
    if (isString && bytes > MAX_STRING_BYTES + STRING_OVERHEAD_BYTES) {
      return `it made a string of over ${MAX_STRING_BYTES} bytes`;
    }
    if (this.phase === PHASES.compiling) return undefined;
    if (bytes > MAX_BLOCK_BYTES) return `it made a table, or a pile of calls, of over ${MAX_BLOCK_BYTES / 1024} KiB`;
    if (this.turnover > MAX_TURNOVER_BYTES) return 'it made too many tables and strings in one call';
    return undefined;
  }
}
