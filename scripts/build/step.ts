import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A part of the build. Paths are relative to the root. */
export interface Step {
  name: string;
  inputs: string[];
  /** Files among the inputs that cannot change the output. */
  ignored?: RegExp;
  output: string;
  run(): void | Promise<void>;
}

const NEVER_INPUT = /(^|\/)(node_modules|dist|\.next|next-env\.d\.ts)$|\.(test\.tsx?|md|tsbuildinfo)$/;
const STAMPS = join(root, 'node_modules/.cache/ludoteca');

function* filesUnder(path: string, ignored?: RegExp): Generator<string> {
  if (NEVER_INPUT.test(path) || ignored?.test(path)) return;
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (stats?.isFile()) yield path;
  if (!stats?.isDirectory()) return;
  for (const name of readdirSync(join(root, path)).sort()) yield* filesUnder(`${path}/${name}`, ignored);
}

function fingerprint(step: Step): string {
  const hash = createHash('sha256');
  for (const input of ['package-lock.json', 'scripts/build', ...step.inputs]) {
    for (const path of filesUnder(input, step.ignored)) hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}

/** Makes the next build repeat the step, because something else has written its output. */
export function invalidate(step: Step): void {
  rmSync(join(STAMPS, step.name), { force: true });
}

export async function runIfStale(step: Step): Promise<void> {
  const stamp = join(STAMPS, step.name);
  const current = fingerprint(step);
  if (existsSync(join(root, step.output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  console.error(`Building the ${step.name}`);
  invalidate(step);
  await step.run();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, current);
}

/** Runs a dependency's program, and shows its output only if it fails. */
export function runTool(name: string, args: string[], folder = '.'): void {
  const { status, stdout, stderr } = spawnSync(join(root, 'node_modules/.bin', name), args, {
    cwd: join(root, folder),
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1' },
    encoding: 'utf8',
    maxBuffer: 64 << 20,
  });
  if (status !== 0) throw new Error(`${stdout}${stderr}\n"${name} ${args.join(' ')}" failed.`);
}
