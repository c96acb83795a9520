import { type FSWatcher, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import type { BuiltGame } from '../format';
import { buildGame } from './build';

/** An editor saves in several steps. */
const SETTLE_MS = 100;

/** Node's recursive watcher would walk `node_modules`, and loses a file that an editor replaces. */
function foldersIn(folder: string): string[] {
  const inner = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && entry.name !== 'node_modules' && !entry.name.startsWith('.'),
  );
  return [folder, ...inner.flatMap(({ name }) => foldersIn(join(folder, name)))];
}

/** Builds a game now and after each change, one build at a time, and tells of each new result. Returns how to stop. */
export function watchGame(folder: string, onBuild: (result: BuiltGame | Error) => unknown): () => void {
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let lastHash: string | undefined;
  let isStopped = false;

  function soon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(rebuild);
    }, SETTLE_MS);
  }

  async function watchAndBuild(): Promise<BuiltGame> {
    const before = watchers;
    watchers = foldersIn(folder).map((path) => watch(path, soon).on('error', soon));
    for (const watcher of before) watcher.close();
    return buildGame(folder);
  }

  async function rebuild(): Promise<void> {
    if (isStopped) return;
    const result = await watchAndBuild().catch((error) => (error instanceof Error ? error : new Error(String(error))));
    const hash = result instanceof Error ? undefined : result.manifest.hash;
    if (isStopped || (hash && hash === lastHash)) return;
    lastHash = hash;
    await onBuild(result);
  }

  soon();
  return () => {
    isStopped = true;
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  };
}
