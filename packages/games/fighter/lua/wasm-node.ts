// Node's modules are fetched at run time so that the site's bundler, which also sees this file, leaves them alone.
export function readLuaWasm(): Promise<BufferSource> {
  const { resolve } = process.getBuiltinModule('node:module').createRequire(import.meta.url);
  return process.getBuiltinModule('node:fs/promises').readFile(resolve('wasmoon/dist/glue.wasm'));
}
