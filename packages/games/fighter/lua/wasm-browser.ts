import wasm from 'wasmoon/dist/glue.wasm';

export async function readLuaWasm(): Promise<BufferSource> {
  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`Lua could not be fetched (${response.status}).`);
  return response.arrayBuffer();
}
