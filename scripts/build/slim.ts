import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildOptions, build, type Plugin } from 'esbuild';

// A process keeps its whole source in memory, so these make the source small. Names stay, for the sake of stack traces.

const COMPILER_FILE = 'query-compiler.wasm';

/** Prisma ships its compiler as base64 text, and passes it to `Buffer.from`, which takes bytes as well. */
function compilerAsFile(folder: string): Plugin {
  return {
    name: 'query compiler as a file',
    setup: ({ onLoad }) =>
      onLoad({ filter: /query_compiler_.*\.wasm-base64\.mjs$/ }, async ({ path }) => {
        const { wasm } = await import(pathToFileURL(path).href);
        await mkdir(folder, { recursive: true });
        await writeFile(join(folder, COMPILER_FILE), wasm, 'base64');
        const contents = `import { readFileSync } from 'node:fs';
          export const wasm = readFileSync(new URL('${COMPILER_FILE}', import.meta.url));`;
        return { contents };
      }),
  };
}

/** One character past Latin-1 makes V8 hold all of a source at two bytes each. esbuild leaves them in regular expressions. */
function narrow(source: string): string {
  return source.replace(/[\u0100-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export async function buildSlim(options: BuildOptions & { absWorkingDir: string; outdir: string }): Promise<void> {
  const { metafile } = await build({
    ...options,
    minifyWhitespace: true,
    // Node prints the line on which an uncaught error was thrown.
    lineLimit: 400,
    metafile: true,
    plugins: [...(options.plugins ?? []), compilerAsFile(join(options.absWorkingDir, options.outdir))],
  });
  for (const output of Object.keys(metafile.outputs)) {
    const path = join(options.absWorkingDir, output);
    await writeFile(path, narrow(await readFile(path, 'utf8')));
  }
}
