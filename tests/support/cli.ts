import { execFile } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

export type Settings = Record<string, string>;

export interface CliResult {
  code: number;
  stdout: string;
  stderr: string;
}

/** The developer's own stores and settings never reach a test. */
export function environmentWith(settings: Settings = {}): NodeJS.ProcessEnv {
  const isClubSetting = (name: string) => /^(DATABASE_URL|REDIS_URL|NODE_ENV|LUDOTECA_(?!CACHE).*)$/.test(name);
  const inherited = Object.entries(process.env).filter(([name]) => !isClubSetting(name));
  return { ...Object.fromEntries(inherited), ...settings } as NodeJS.ProcessEnv;
}

export function temporaryFolder(): string {
  return mkdtempSync(join(tmpdir(), 'ludoteca-'));
}

/** Runs the built `ludoteca` command to its end. */
export function ludoteca(args: string[], { env, input }: { env?: Settings; input?: string } = {}): Promise<CliResult> {
  return new Promise((resolve) => {
    const options = { env: environmentWith(env), maxBuffer: 64 << 20 };
    const child = execFile(process.execPath, [CLI, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode ?? -1, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}
