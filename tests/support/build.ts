import { execFileSync } from 'node:child_process';
import { environmentWith, ROOT } from './cli';

/** Tests run the built club, so whatever has changed is built first. */
export function build(...flags: string[]): void {
  execFileSync(process.execPath, ['scripts/bootstrap.mjs', ...flags], {
    cwd: ROOT,
    env: environmentWith(),
    stdio: 'inherit',
  });
}

/** The system tests' global set-up. */
export function setup(): void {
  build('--no-site');
}
