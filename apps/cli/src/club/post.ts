import type { ChildProcess, SendHandle } from 'node:child_process';
import { type Letter, MAX_WAITING_HANDLES, type Neighbours, type SocketHandle } from '@ludoteca/service-kit';

interface Mailbox {
  url: string;
  process: ChildProcess;
  /** The supervisor's copies of the handles that have not left yet. */
  waiting: Set<SocketHandle>;
}

/** Carries the letters by which a gateway hands sockets to services, since a process has a channel only to its parent. */
export class Post {
  private readonly mailboxes = new Map<number, Mailbox>();

  add(url: string, process: ChildProcess): void {
    const { pid } = process;
    if (pid === undefined) return;
    const waiting = new Set<SocketHandle>();
    this.mailboxes.set(pid, { url, process, waiting });
    process.on('message', (letter: Letter, handle: unknown) => this.carry(letter, handle as SocketHandle | undefined));
    process.once('exit', () => {
      this.mailboxes.delete(pid);
      for (const handle of waiting) handle.close();
      waiting.clear();
      this.introduce();
    });
    this.introduce();
  }

  /** An offer that is dropped gets no answer, and its socket is relayed. */
  private carry(letter: Letter, handle?: SocketHandle): void {
    const mailbox = this.mailboxes.get(letter.to);
    if (!mailbox || !this.mailboxes.has(letter.from) || (handle && mailbox.waiting.size >= MAX_WAITING_HANDLES)) {
      handle?.close();
      return;
    }
    if (handle) mailbox.waiting.add(handle);
    mailbox.process.send(
      letter,
      handle as SendHandle,
      () => handle && mailbox.waiting.delete(handle) && handle.close(),
    );
  }

  private introduce(): void {
    const pids = Object.fromEntries([...this.mailboxes].map(([pid, { url }]) => [url, pid]));
    for (const { process } of this.mailboxes.values())
      process.send({ type: 'neighbours', pids } satisfies Neighbours, () => {});
  }
}
