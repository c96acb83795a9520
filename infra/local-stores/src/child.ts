import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createInterface } from 'node:readline';

/** How to run a program, as often as needed. */
export interface Launch extends Pick<SpawnOptions, 'env' | 'uid' | 'gid'> {
  command: string;
  args: string[];
  /** Created if it is missing. */
  cwd?: string;
  /** Asks for a clean stop. SIGTERM unless given. */
  stopSignal?: NodeJS.Signals;
  /** A folder that the program finds open as descriptor 3. */
  openFolder?: string;
  /** For a Node program that exchanges messages with this one. */
  ipc?: boolean;
}

export interface Child {
  pid: number | undefined;
  process: ChildProcess;
  /** Says how it ended, such as "exit code 1" or "SIGKILL". */
  ended: Promise<string>;
  /** The latest output, to explain a failure. */
  lastLines: string[];
  stop(patienceMs?: number): Promise<void>;
}

const KEPT_LINES = 20;

/**
 * Nothing runs in a process that gets SIGKILL, so a tiny shell watches over each child instead: the shell's input is
 * a pipe from us, which ends when we do.
 */
function stopWhenWeDie(pid: number, signal: NodeJS.Signals): () => void {
  const script = 'read _; kill -s "$1" "$2"; kill -s CONT "$2"';
  const watcher = spawn('/bin/sh', ['-c', script, 'ludoteca-watch', signal.replace('SIG', ''), String(pid)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Without a shell the child simply goes unwatched.
  watcher.on('error', () => {});
  return () => watcher.kill('SIGKILL');
}

/** Runs a program that never outlives this process. Ctrl-C does not reach it, so the caller orders the stop. */
export function launch(plan: Launch, onLine: (line: string) => void = () => {}): Child {
  const { command, args, stopSignal = 'SIGTERM', openFolder, ipc, ...options } = plan;
  if (plan.cwd) mkdirSync(plan.cwd, { recursive: true });
  const folders = openFolder ? [openSync(openFolder, 'r')] : [];
  const child = spawn(command, args, {
    ...options,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', ...folders, ...(ipc ? ['ipc' as const] : [])],
  });
  for (const descriptor of folders) closeSync(descriptor);

  const lastLines: string[] = [];
  for (const input of [child.stdout, child.stderr]) {
    if (!input) continue;
    createInterface({ input }).on('line', (line) => {
      if (lastLines.push(line) > KEPT_LINES) lastLines.shift();
      onLine(line);
    });
  }

  const stopWatching = child.pid === undefined ? undefined : stopWhenWeDie(child.pid, stopSignal);
  const ended = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(error.message));
    child.once('exit', (code, signal) => {
      stopWatching?.();
      const done = () => resolve(signal ?? `exit code ${code}`);
      // Its last words may still be in the pipes, which its own children can hold open for long.
      const timer = setTimeout(done, 200);
      child.once('close', () => {
        clearTimeout(timer);
        done();
      });
    });
  });

  return {
    pid: child.pid,
    process: child,
    ended,
    lastLines,
    async stop(patienceMs = 20_000) {
      child.kill(stopSignal);
      // A frozen process would never see the request.
      child.kill('SIGCONT');
      const timer = setTimeout(() => child.kill('SIGKILL'), patienceMs);
      await ended;
      clearTimeout(timer);
    },
  };
}
