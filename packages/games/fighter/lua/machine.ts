import { readLuaWasm } from '#lua-wasm';
import { Fence, PHASES } from './fence';

// Runs wasmoon's build of Lua 5.4 without wasmoon's JavaScript, which offers a file system and a clock, and shares one
// heap that never shrinks. Here each script has an instance of its own that can reach nothing, and goes with its pack.

type Pointer = number;

interface LuaExports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  __wasm_call_ctors(): void;
  emscripten_stack_init(): void;
  stackSave(): Pointer;
  stackRestore(stack: Pointer): void;
  setThrew(threw: number, value: number): void;
  malloc(bytes: number): Pointer;
  realloc(block: Pointer, bytes: number): Pointer;
  free(block: Pointer): void;
  lua_setallocf(state: Pointer, allocate: Pointer, data: 0): void;
  lua_pushcclosure(state: Pointer, work: Pointer, upvalues: 0): void;
  lua_tointegerx(state: Pointer, index: number, isNumber: 0): bigint;
  luaL_newstate(): Pointer;
  luaopen_base(state: Pointer): number;
  luaopen_math(state: Pointer): number;
  luaopen_table(state: Pointer): number;
  luaopen_debug(state: Pointer): number;
  luaL_loadbufferx(state: Pointer, text: Pointer, bytes: number, name: Pointer, mode: Pointer): number;
  lua_pcallk(state: Pointer, args: number, results: number, handler: 0, context: 0, continuation: 0): number;
  lua_settop(state: Pointer, index: number): void;
  lua_rotate(state: Pointer, index: number, by: number): void;
  lua_pushvalue(state: Pointer, index: number): void;
  lua_pushinteger(state: Pointer, value: bigint): void;
  lua_pushlstring(state: Pointer, text: Pointer, bytes: number): Pointer;
  lua_tolstring(state: Pointer, index: number, length: Pointer): Pointer;
}

export const MAX_SOURCE_BYTES = 32 * 1024;
const HEAP_BYTES = 512 * 1024;

const LONG_JUMP = Symbol('longjmp');

export class LuaError extends Error {}

/** Calls the function that the program returned, and gives its result as text. */
export type LuaEntry = (...args: readonly (string | number)[]) => string;

let compiled: Promise<WebAssembly.Module> | undefined;

async function instantiate(): Promise<LuaExports> {
  compiled ??= readLuaWasm().then(WebAssembly.compile);
  const module = await compiled.catch((error: unknown) => {
    compiled = undefined;
    throw error;
  });
  // Lua raises errors by longjmp, which Emscripten leaves to its host.
  const host: Record<string, unknown> = {
    _emscripten_throw_longjmp() {
      throw LONG_JUMP;
    },
    invoke_vii(index: number, first: number, second: number) {
      const stack = lua.stackSave();
      try {
        lua.__indirect_function_table.get(index)(first, second);
      } catch (thrown) {
        lua.stackRestore(stack);
        if (thrown !== LONG_JUMP) throw thrown;
        lua.setThrew(1, 0);
      }
    },
  };
  // Every other import answers 0: the clock stands still, and the heap may not grow.
  const imports = new Proxy({}, { get: (_, name: string) => host[name] ?? (() => 0) });
  const instance = await WebAssembly.instantiate(module, { env: imports, wasi_snapshot_preview1: imports });
  const lua = instance.exports as unknown as LuaExports;
  lua.emscripten_stack_init();
  lua.__wasm_call_ctors();
  return lua;
}

/** C can call only wasm's own functions, so this passes one of ours through a module that just exports its import. */
async function pointerTo(lua: LuaExports, work: (...args: number[]) => number): Promise<Pointer> {
  const I32 = 0x7f;
  const type = [1, 0x60, work.length, ...Array(work.length).fill(I32), 1, I32];
  const [preamble, imported, exported] = [
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    [2, 5, 1, 0, 0, 0, 0],
    [7, 4, 1, 0, 0, 0],
  ];
  const module = Uint8Array.of(...preamble, 1, type.length, ...type, ...imported, ...exported);
  const { instance } = await WebAssembly.instantiate(module, { '': { '': work } });
  return lua.__indirect_function_table.grow(1, instance.exports['']);
}

/**
 * Runs a trusted program, which returns a function. It gets the base, math, table and debug libraries and, if it is
 * fenced, a function that moves the fence to another of its `PHASES`.
 */
export async function startLua(program: string, isFenced: boolean): Promise<LuaEntry> {
  const lua = await instantiate();
  const heap = new Uint8Array(lua.memory.buffer);
  const scratch = lua.malloc(MAX_SOURCE_BYTES);
  const length = lua.malloc(4);
  const emptyName = lua.malloc(1);
  heap[emptyName] = 0;
  // Ballast, never touched and so never resident, leaves Lua only its share of the memory.
  lua.malloc(heap.length - emptyName - HEAP_BYTES);

  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const scratchView = heap.subarray(scratch, scratch + MAX_SOURCE_BYTES);
  const lengthView = new Uint32Array(heap.buffer, length, 1);
  const write = (text: string) => encoder.encodeInto(text, scratchView).written;
  const state = lua.luaL_newstate();

  function popText(): string {
    const start = lua.lua_tolstring(state, -1, length);
    const text = decoder.decode(heap.subarray(start, start + (lengthView[0] ?? 0)));
    lua.lua_settop(state, 1);
    return text;
  }

  for (const open of [lua.luaopen_base, lua.luaopen_math, lua.luaopen_table, lua.luaopen_debug]) open(state);
  const fence = new Fence(lua);
  if (isFenced) {
    const allocate = await pointerTo(lua, (_, block, oldBytes, bytes) => fence.allocate(block, oldBytes, bytes));
    const enter = await pointerTo(lua, (caller) => {
      fence.enter(Number(lua.lua_tointegerx(caller, 1, 0)));
      return 0;
    });
    lua.lua_setallocf(state, allocate, 0);
    lua.lua_pushcclosure(state, enter, 0);
  }
  const failed = lua.luaL_loadbufferx(state, scratch, write(program), emptyName, 0);
  lua.lua_rotate(state, 1, failed ? 0 : 1);
  if (failed || lua.lua_pcallk(state, isFenced ? 5 : 4, 1, 0, 0, 0)) throw new Error(popText());

  return (...args) => {
    lua.lua_pushvalue(state, 1);
    for (const arg of args) {
      if (typeof arg === 'number') lua.lua_pushinteger(state, BigInt(arg));
      else lua.lua_pushlstring(state, scratch, write(arg));
    }
    const status = lua.lua_pcallk(state, args.length, 1, 0, 0, 0);
    fence.enter(PHASES.trusted);
    const text = popText();
    if (status === 0) return text;
    const shortage = fence.breach ?? `it went over the memory limit of ${HEAP_BYTES / 1024} KiB`;
    throw new LuaError(text.replace(/^(syntax\t)?not enough memory$/, shortage));
  };
}
