import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { JobData, JobName, MatchFacts } from '@ludoteca/protocol';
import type { Accounts } from '../accounts';
import { type ErrandKind, wakeCouriers } from '../errands/errands';
import type { TestAccounts } from '../testing';

interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

type Answer = { status: number; headers?: Record<string, string>; json?: unknown } | 'hang';

/** A server on loopback that keeps what it is sent, and answers as it is told to. */
export class Receiver {
  readonly received: Received[] = [];
  answer: (path: string) => Answer = () => ({ status: 201 });
  private readonly server = createServer(async (request, response) => {
    const { url: path = '', headers } = request;
    this.received.push({ path, headers, body: Buffer.concat(await request.toArray()) });
    const answer = this.answer(path);
    if (answer !== 'hang') response.writeHead(answer.status, answer.headers).end(JSON.stringify(answer.json));
  });

  static async start(): Promise<Receiver> {
    const receiver = new Receiver();
    await new Promise<void>((resolve) => receiver.server.listen(0, '127.0.0.1', resolve));
    return receiver;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  at(path: string): Received[] {
    return this.received.filter((request) => request.path === path);
  }

  hangUp(): void {
    this.server.closeAllConnections();
  }

  stop(): void {
    this.hangUp();
    this.server.close();
  }
}

/** A chess match over days, unless `terms` say otherwise. */
export function matchOf(players: { id: string }[], terms: Partial<MatchFacts> = {}): MatchFacts {
  return {
    id: crypto.randomUUID().slice(0, 8),
    game: 'chess',
    rulesVersion: 1,
    mode: 'daily',
    rated: true,
    visibility: 'public',
    origin: { type: 'challenge' },
    options: {},
    seats: players.map(({ id }) => ({ type: 'user', userId: id })),
    packs: [],
    policy: { pace: 'days', daysPerTurn: 3, absence: 'waits', pause: 'nobody', holdsPlayers: false },
    createdAt: Date.now(),
    ...terms,
  };
}

/** The first seat has won. */
export function settled(match: MatchFacts): JobData<'match.settled'> {
  const outcome = { reason: 'checkmate', ranks: [1, 2] };
  return { match, outcome, endedAt: Date.now(), results: ['won', 'lost'], payouts: [] };
}

async function until(condition: () => Promise<boolean>): Promise<void> {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 20));
}

/** Publishes a job, and waits until it has been handled. */
export async function handle<Name extends JobName>(club: TestAccounts, name: Name, data: JobData<Name>): Promise<void> {
  const key = crypto.randomUUID();
  await club.kit.jobs.publish(name, data, key);
  await until(async () => !(await club.kit.jobs.isQueued('accounts', name, key)));
}

/** Brings the errands that are waiting forward to now, and gives how many are left after one attempt at each. */
export async function runErrands({ db, kit }: Pick<Accounts, 'db' | 'kit'>, kind: ErrandKind): Promise<number> {
  const mark = new Date(0);
  await db.errand.updateMany({ where: { kind }, data: { dueAt: mark } });
  const before = await db.errand.findMany({ where: { kind } });
  wakeCouriers(kit, [kind]);
  // One that is being run is leased for five minutes.
  const isBusy = ({ dueAt }: { dueAt: Date }): boolean =>
    dueAt.getTime() === 0 || Math.abs(dueAt.getTime() - Date.now() - 270_000) <= 30_000;
  const left = () => db.errand.findMany({ where: { id: { in: before.map(({ id }) => id) } } });
  await until(async () => !(await left()).some(isBusy));
  return (await left()).length;
}
