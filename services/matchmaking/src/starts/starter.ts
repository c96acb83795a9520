import { setTimeout as sleep } from 'node:timers/promises';
import { type Origin, usersOf } from '@ludoteca/engine';
import type { MatchRequest } from '@ludoteca/protocol';
import type { Kit } from '@ludoteca/service-kit';
import type { Games } from '../games';
import { type Change, type Command, commit, fieldIs, type Verdict } from '../store/change';
import { tell } from '../store/events';
import { keys, STORE_VERSION } from '../store/keys';
import { type Claim, commitIfFree, stageOf } from './claims';

export interface PendingStart {
  version: number;
  request: MatchRequest;
  /** What is waiting for the match. Unlike the request's origin it is never shown, since a table's id is its key. */
  sourceId: string | null;
  requestedAt: number;
}

const SWEEP_EVERY_MS = 1000;
const LOOK_EVERY_MS = 15;
/** How long a new request is watched closely, and a caller is kept waiting for it. Then it is left to the sweeper. */
const WATCH_MS = 5000;
const OPPONENTS_KEPT_SECONDS = 15 * 60;

/** The one way in which the lobby starts a match, so that no path can seat a player twice. */
export class Starter {
  private readonly followUps = new Map<Origin['type'], (start: PendingStart) => Promise<unknown>>();
  private readonly watched = new Map<string, { start: PendingStart; done: Promise<void>; end(): void }>();
  private isWatching = false;

  constructor(
    private readonly kit: Kit,
    private readonly games: Games,
  ) {}

  /** Call once every follow-up is known. */
  run(): void {
    this.kit.life.every(SWEEP_EVERY_MS, 'sweep pending matches', () => this.sweep());
  }

  /** What to do, at least once, when a match of this origin exists. */
  followUp(origin: Origin['type'], work: (start: PendingStart) => Promise<unknown>): void {
    this.followUps.set(origin, work);
  }

  /** Claims the players, ends their tickets, records the request and makes the caller's own change, all in one step. */
  async start(request: MatchRequest, change: Change, sourceId: string | null = null): Promise<Verdict> {
    const { matchId } = request;
    await this.kit.switches.ensurePlayable(request.game);
    const users = usersOf(request);
    const start: PendingStart = { version: STORE_VERSION, request, sourceId, requestedAt: Date.now() };
    const binding = users.length > 1 && this.games.isTimed(request);
    const claim: Claim = { version: STORE_VERSION, matchId, binding, queued: request.origin.type === 'queue' };
    const verdict = await commitIfFree(this.kit, {
      guards: [fieldIs(keys.pending, matchId, null), ...(change.guards ?? [])],
      free: users,
      writes: [
        ['HSET', keys.pending, matchId, JSON.stringify(start)],
        ...users.flatMap((user): Command[] => [
          ['HSET', keys.claims, user, JSON.stringify(claim)],
          ['HDEL', keys.tickets, user],
          [
            'SET',
            keys.lastOpponents(user),
            users.filter((other) => other !== user).join(' '),
            'EX',
            OPPONENTS_KEPT_SECONDS,
          ],
        ]),
        ...change.writes,
      ],
    });
    if (verdict.type === 'done') {
      this.kit.life.detach('request a match', this.request(start));
      this.watch(start);
    }
    return verdict;
  }

  /** The match's id as soon as it exists, or null if that is taking long. */
  async whenStarted(matchId: string): Promise<string | null> {
    await this.watched.get(matchId)?.done;
    return (await this.stageOf(matchId)) === 'exists' ? matchId : null;
  }

  async stageOf(matchId: string): Promise<'unasked' | 'pending' | 'exists'> {
    const stage = await stageOf(this.kit, matchId);
    return stage === 'active' || stage === 'over' ? 'exists' : stage;
  }

  private request({ request, requestedAt }: PendingStart): Promise<void> {
    return this.kit.jobs.publish('match.requested', { ...request, requestedAt }, request.matchId);
  }

  private watch(start: PendingStart): void {
    let end = (): void => {};
    const done = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.watched.set(start.request.matchId, { start, done, end });
    if (!this.isWatching) void this.keepWatch();
  }

  /** One loop for all new requests, so that a rush costs Redis no more calls than a single match. */
  private async keepWatch(): Promise<void> {
    this.isWatching = true;
    while (this.watched.size > 0) {
      await sleep(LOOK_EVERY_MS);
      const watches = [...this.watched.values()];
      // After a failure the sweeper does the same work, and reports it.
      const left = new Set(await this.confirmExisting(watches.map(({ start }) => start)).catch(() => []));
      for (const { start, end } of watches) {
        if (left.has(start) && Date.now() - start.requestedAt < WATCH_MS && !this.kit.life.isStopping) continue;
        this.watched.delete(start.request.matchId);
        end();
      }
    }
    this.isWatching = false;
  }

  private async sweep(): Promise<void> {
    const starts = (await this.kit.redis.hvals(keys.pending)).map((text): PendingStart => JSON.parse(text));
    const overdue = starts.filter(({ requestedAt }) => Date.now() - requestedAt >= SWEEP_EVERY_MS);
    if (overdue.length > 0)
      await Promise.all((await this.confirmExisting(overdue)).map((start) => this.request(start)));
  }

  /** Gives those that do not exist yet. */
  private async confirmExisting(starts: readonly PendingStart[]): Promise<PendingStart[]> {
    const statuses = await this.kit.matches.statuses(starts.map(({ request }) => request.matchId));
    await Promise.all(starts.filter((_, index) => statuses[index] !== 'unknown').map((start) => this.confirm(start)));
    return starts.filter((_, index) => statuses[index] === 'unknown');
  }

  private async confirm(start: PendingStart): Promise<void> {
    const { matchId, game, origin } = start.request;
    await this.followUps.get(origin.type)?.(start);
    await commit(this.kit.redis, {
      guards: [{ read: ['HEXISTS', keys.pending, matchId], is: '1' }],
      writes: [
        ['HDEL', keys.pending, matchId],
        ...usersOf(start.request).flatMap((user) => [
          tell(user, { type: 'match', matchId, game, origin }),
          tell(user, { type: 'queue' }),
        ]),
      ],
    });
  }
}
