import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { cacheFolder, findAll, isRoot, packageFolders } from './programs';

/** A program that we need, and what each package manager calls it. */
export interface Need {
  title: string;
  find(): string | undefined;
  conda?: string;
  apt: string;
  brew: string;
  /** What else the operator could do, as the end of a sentence. */
  alternative: string;
}

/** Its output goes to stderr, because stdout is for results. */
function succeeds([command = '', ...args]: string[]): Promise<boolean> {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return new Promise((resolve) => {
    spawn(command, args, { env, stdio: ['inherit', 2, 2] })
      .once('error', () => resolve(false))
      .once('exit', (code) => resolve(code === 0));
  });
}

/**
 * A conda prefix cannot be moved, so each caller installs into a hidden folder of its own and then links it into
 * view. Nobody ever sees half an installation, and of several callers the first to finish wins.
 */
export async function installFromConda(title: string, spec: string): Promise<void> {
  const [conda] = ['micromamba', 'mamba', 'conda'].flatMap((name) => findAll(name));
  if (!conda) return;
  const cache = cacheFolder();
  console.error(`Installing ${title} from conda-forge into ${cache}`);
  let holder: string | undefined;
  try {
    mkdirSync(cache, { recursive: true });
    holder = mkdtempSync(join(cache, '.install-'));
    // A name as unique as the holder's, but open to other users.
    const prefix = `${holder}-files`;
    const installed = await succeeds([
      conda,
      'create',
      '-qy',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      spec,
    ]);
    try {
      if (!installed) throw new Error(`${basename(conda)} failed`);
      symlinkSync(basename(prefix), join(cache, spec.replace('=', '-')));
    } catch (error) {
      rmSync(prefix, { recursive: true, force: true });
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  } catch (error) {
    console.error(`Could not install ${title} from conda-forge: ${(error as Error).message}`);
  } finally {
    if (holder) rmSync(holder, { recursive: true });
  }
}

function systemCommands(need: Need): string[][] {
  if (findAll('apt-get').length > 0) {
    const apt = isRoot ? ['apt-get'] : ['sudo', 'apt-get'];
    return [
      [...apt, 'update'],
      [...apt, 'install', '-y', need.apt],
    ];
  }
  return findAll('brew').length > 0 ? [['brew', 'install', need.brew]] : [];
}

async function mayRun(title: string, commandLine: string): Promise<boolean> {
  if (!process.stdin.isTTY) {
    if (isRoot)
      console.error(`${title} is missing. There is no terminal to ask and this is root, so running: ${commandLine}`);
    return isRoot;
  }
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await prompt.question(`${title} is missing. Run "${commandLine}"? [y/N] `);
  prompt.close();
  return /^y/i.test(answer.trim());
}

/** The program's path: one that is installed, or else from conda-forge, or else from apt or Homebrew. */
export async function obtain(need: Need): Promise<string> {
  const installed = need.find();
  if (installed) return installed;

  if (need.conda) await installFromConda(need.title, need.conda);
  const cached = need.find();
  if (cached) return cached;

  const commands = systemCommands(need);
  const commandLine = commands.map((command) => command.join(' ')).join(' && ');
  if (commands.length > 0 && (await mayRun(need.title, commandLine))) {
    // One unreachable source fails the update, yet the install may still work.
    for (const command of commands) await succeeds(command);
    const found = need.find();
    if (found) return found;
  }

  const windows = 'Run Ludoteca inside WSL ("wsl --install") or with "docker compose -f infra/compose.yaml up"';
  const fix = commandLine ? `Run "${commandLine}"` : "Install it with your system's package manager";
  throw new Error(
    `${need.title} is not installed. ${process.platform === 'win32' ? windows : fix}, or ${need.alternative}.`,
  );
}

/** A program whose package has the same name everywhere but perhaps on conda-forge. */
export function obtainTool(name: string, conda = name): Promise<string> {
  const find = () => findAll(name, packageFolders(conda))[0];
  return obtain({ title: name, find, conda, apt: name, brew: name, alternative: 'put it on PATH' });
}
