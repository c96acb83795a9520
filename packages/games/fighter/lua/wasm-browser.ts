export async function readLuaWasm(): Promise<BufferSource> {
  const response = await fetch(new URL('wasmoon/dist/glue.wasm', import.meta.url));
  if (!response.ok) throw new Error(`Lua could not be fetched (${response.status}).`);
  return response.arrayBuffer();
}
