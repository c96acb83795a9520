import { mkdtemp, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { type ScratchServer, startScratchPostgres } from './scratch';

type Answer = { url: string } | { error: string };

/**
 * Vitest's global set-up. Test files run in other processes, and ask on this socket for the run's one Postgres. It
 * starts at the first question, so a run of pure tests starts nothing.
 */
export async function setup(): Promise<() => Promise<void>> {
  let postgres: Promise<ScratchServer> | undefined;
  const server = createServer(async (socket) => {
    socket.on('error', () => {});
    postgres ??= startScratchPostgres().then((started) => {
      console.error(`Tests use Postgres from ${started.origin}`);
      return started;
    });
    const answer: Answer = await postgres.then(
      ({ url }) => ({ url }),
      (error: Error) => ({ error: error.message }),
    );
    socket.end(JSON.stringify(answer));
  });
  const folder = await mkdtemp(join(tmpdir(), 'ludoteca-tests-'));
  process.env.LUDOTECA_TEST_POSTGRES_SOCKET = join(folder, 'socket');
  server.listen(process.env.LUDOTECA_TEST_POSTGRES_SOCKET);

  return async () => {
    server.close();
    await (await postgres?.catch(() => undefined))?.stop();
    await rm(folder, { recursive: true, force: true });
  };
}

/** The run's Postgres or, outside vitest, one of the caller's own. */
export async function borrowPostgres(): Promise<Pick<ScratchServer, 'url' | 'stop'>> {
  const socket = process.env.LUDOTECA_TEST_POSTGRES_SOCKET;
  if (!socket) return startScratchPostgres();
  const answer = (await json(connect(socket))) as Answer;
  if ('error' in answer) throw new Error(answer.error);
  return { url: answer.url, stop: async () => {} };
}
