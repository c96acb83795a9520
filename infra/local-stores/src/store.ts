import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Child, type Launch, launch } from './child';

/** A private server whose folder is ready. It keeps its URL however often it is launched. */
export interface LocalStore {
  name: 'postgres' | 'redis';
  url: string;
  launch: Launch;
  /** Call it before every launch. Puts right what a crash left and says what it did, or throws if it cannot. */
  mend(): string | undefined;
  answers(): Promise<boolean>;
}

export function newPassword(): string {
  return randomBytes(24).toString('hex');
}

/** Launches a store once, with no supervision, and waits until it answers. */
export async function startStore(store: LocalStore): Promise<Child> {
  store.mend();
  const child = launch(store.launch);
  let ending: string | undefined;
  void child.ended.then((how) => {
    ending = how;
  });
  while (!(await store.answers())) {
    if (ending) throw new Error(`${store.name} did not start (${ending}):\n${child.lastLines.join('\n')}`);
    await sleep(50);
  }
  return child;
}
