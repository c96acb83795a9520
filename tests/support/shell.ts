import { execFile } from 'node:child_process';
import { constants, copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { environmentWith, ROOT } from './cli';

/** As in a new terminal: without what the npm script that runs the tests has put in the environment. */
export function plainEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(environmentWith()).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache)$)|INIT_CWD|VITEST)/.test(name),
  );
  const path = process.env.PATH?.split(':').filter((folder) => !folder.endsWith('node_modules/.bin'));
  return Object.fromEntries([...kept, ['PATH', path?.join(':')]]) as NodeJS.ProcessEnv;
}

/** Gives the program's stdout, or throws with all that it said. */
export function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env: plainEnvironment(), maxBuffer: 64 << 20 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

/** Copies what a clone would have if the work in hand were committed. */
export async function copyCheckout(target: string): Promise<void> {
  const paths = (await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0');
  for (const path of paths.filter((path) => path !== '' && existsSync(join(ROOT, path)))) {
    mkdirSync(dirname(join(target, path)), { recursive: true });
    copyFileSync(join(ROOT, path), join(target, path), constants.COPYFILE_FICLONE);
  }
}
