import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

export function readLuaWasm(): Promise<BufferSource> {
  return readFile(createRequire(import.meta.url).resolve('wasmoon/dist/glue.wasm'));
}
