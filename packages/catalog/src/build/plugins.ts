import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { ASSET_TYPES, SUPPLIED, SUPPLIED_IN_PART, SUPPLIED_TO_SCREENS, SUPPLIES_GLOBAL } from '../format';

const AS_URL = /\?url$/;

const exactly = (names: readonly string[]): RegExp => new RegExp(`^(${names.join('|')})$`);

/** esbuild's own `external` would also leave out paths below these names, which nobody supplies. */
export const suppliedByServer: Plugin = {
  name: 'supplied-by-server',
  setup(build) {
    build.onResolve({ filter: exactly(SUPPLIED) }, ({ path }) => ({ path, external: true, sideEffects: false }));
  },
};

export const suppliedBySite: Plugin = {
  name: 'supplied-by-site',
  setup(build) {
    const parts: Record<string, readonly string[]> = SUPPLIED_IN_PART;
    const filter = exactly([...SUPPLIED_TO_SCREENS, ...Object.keys(parts)]);
    build.onResolve({ filter }, ({ path }) => ({ path, namespace: 'site', sideEffects: false }));
    build.onLoad({ filter, namespace: 'site' }, ({ path }) => {
      const supply = `globalThis.${SUPPLIES_GLOBAL}[${JSON.stringify(path)}]`;
      return { contents: parts[path] ? `export const { ${parts[path]} } = ${supply};` : `module.exports = ${supply};` };
    });
  },
};

/**
 * An asset that a script imports gives its address, which is beside the script wherever that is served. One that a
 * style sheet names is inlined, since the site puts the sheet's text into the page. Any other file, such as a worker's
 * script, is an asset when `?url` follows its name.
 */
export const assets: Plugin = {
  name: 'assets',
  setup(build) {
    const typed = `\\.(${Object.keys(ASSET_TYPES).join('|')})$`;
    const any = /./;
    build.onResolve({ filter: any, namespace: 'asset' }, ({ path }) => ({ path, namespace: 'asset-file' }));
    build.onResolve(
      { filter: new RegExp(`${typed}|${AS_URL.source}`) },
      async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === 'plain' || kind === 'url-token') return undefined;
        const found = await build.resolve(path.replace(AS_URL, ''), { kind, resolveDir, pluginData: 'plain' });
        return found.errors.length > 0 ? { errors: found.errors } : { path: found.path, namespace: 'asset' };
      },
    );
    build.onLoad({ filter: any, namespace: 'asset' }, ({ path }) => ({
      contents: `import file from ${JSON.stringify(path)}; export default new URL(file, import.meta.url).href;`,
    }));
    for (const [namespace, filter, loader] of [
      ['asset-file', any, 'file'],
      ['file', new RegExp(typed), 'dataurl'],
    ] as const) {
      build.onLoad({ filter, namespace }, async ({ path }) => ({ contents: await readFile(path), loader }));
    }
  },
};
