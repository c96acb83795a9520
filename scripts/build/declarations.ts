import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { root, runTool } from './tools';

const OWN_IMPORTS = /(?<=(?:from |import\()['"])(?:\.|@ludoteca\/)[^'"]*/g;

/** Declarations keep our imports as written, but Node's resolution wants each as a relative path with its extension. */
function fullPath(specifier: string, file: string, outDir: string): string {
  const [, workspace, entry = ''] = /^@ludoteca\/(\w+)(\/\w+)?$/.exec(specifier) ?? [];
  const target = workspace ? join(outDir, workspace, 'src', entry) : resolve(dirname(file), specifier);
  const path = existsSync(`${target}.d.ts`) ? `${target}.js` : join(target, 'index.js');
  return `./${relative(dirname(file), path)}`;
}

/**
 * Writes types that stand alone, laid out as `packages/` is. The compiler declares nothing for a package that it only
 * meets through node_modules, so `sources`, which are relative to `packages/`, must name an entry of each.
 */
export function declareTypes(sources: readonly string[], outDir: string): void {
  const rootDir = join(root, 'packages');
  const compilerOptions = {
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    // `npm run typecheck` does that.
    noCheck: true,
    rootDir,
    outDir,
  };
  const files = sources.map((source) => join(rootDir, source));
  const project = join(outDir, 'tsconfig.json');
  mkdirSync(outDir, { recursive: true });
  writeFileSync(project, JSON.stringify({ extends: join(root, 'tsconfig.json'), compilerOptions, files, include: [] }));
  runTool('tsc', ['--project', project]);
  rmSync(project);
  const names = readdirSync(outDir, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.d.ts'));
  for (const file of names.map((name) => join(outDir, name))) {
    const text = readFileSync(file, 'utf8').replace(OWN_IMPORTS, (specifier) => fullPath(specifier, file, outDir));
    writeFileSync(file, text);
  }
}
