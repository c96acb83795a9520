import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { promisify } from 'node:util';

/** npm would take anything else for a repository or an address, even a mistyped path such as `games/go`. */
const NPM_PACKAGE = /^(@[\w.-]+\/)?[a-z\d][\w.-]*(@[\w.^~*-]+)?$/;
const TARBALL = /\.(tgz|tar|tar\.gz)$/;
const NPM_PATIENCE_MS = 5 * 60_000;
/** A game's peer is Ludoteca itself, and the club has that. */
const NPM_FLAGS = [
  '--ignore-scripts',
  '--omit=dev',
  '--legacy-peer-deps',
  '--no-audit',
  '--no-fund',
  '--loglevel=error',
];

/** Lends the work a game's folder: the one that is named, or else a tarball or a package that npm has unpacked. */
export async function withSourceFolder<T>(source: string, work: (folder: string) => Promise<T>): Promise<T> {
  const found = statSync(source, { throwIfNoEntry: false });
  if (found?.isDirectory()) return work(source);
  if (found && !TARBALL.test(source)) throw new Error(`${source} is neither a folder nor a tarball from "npm pack".`);
  if (!found && (TARBALL.test(source) || !NPM_PACKAGE.test(source))) {
    throw new Error(`There is no folder or file ${source}.`);
  }
  if (!found) await confirmDownload(source);

  const scratch = await mkdtemp(join(tmpdir(), 'ludoteca-game-'));
  try {
    return await work(await unpack(found ? resolve(source) : source, scratch));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** A folder's name, typed in the wrong place, may be a stranger's package. */
async function confirmDownload(name: string): Promise<void> {
  console.error(`There is no folder ${name} here, so it is taken for a package on npm.`);
  if (!process.stdin.isTTY) {
    if (name.includes('@')) return;
    throw new Error(`Nothing was added. If you mean that package, give its version, as in ${name}@latest.`);
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Download it and run its code? [y/N] ').finally(() => terminal.close());
  if (!/^y/i.test(answer)) throw new Error('Nothing was added.');
}

async function unpack(spec: string, scratch: string): Promise<string> {
  const description = join(scratch, 'package.json');
  await writeFile(description, '{}');
  const args = ['install', '--prefix', scratch, '--save-prod', ...NPM_FLAGS, '--', spec];
  await promisify(execFile)('npm', args, { timeout: NPM_PATIENCE_MS }).catch((error) => {
    throw new Error(`npm could not install ${spec}:\n${(error.stderr || error.message).trim()}`);
  });
  const [name = ''] = Object.keys(JSON.parse(await readFile(description, 'utf8')).dependencies);
  return join(scratch, 'node_modules', name);
}
