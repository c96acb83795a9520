import { EventEmitter, once } from 'node:events';
import { type Origin, usersOf } from '@ludoteca/engine';
import type { MatchKit } from '@ludoteca/match-store';
import type { MatchRequest } from '@ludoteca/protocol';
import { type Channel, ensureMayPlay } from '@ludoteca/service-kit';
import type { Games } from '../games';
import type { Ignores } from '../ignores/ignores';
import { type Change, type Command, commit, fieldIs, type Verdict } from '../store/change';
import { tell } from '../store/events';
import { keys } from '../store/keys';
import { type Claim, commitIfFree, stageOf } from './claims';
import { handToAskers } from './devices';

export interface PendingStart {
  request: MatchRequest;
  /** What is waiting for the match. Unlike the request's origin it is never shown, since a table's id is its key. */
  sourceId: string | null;
  requestedAt: number;
  overDays?: true;
}

const CONFIRMED: Channel<string> = { name: 'lobby-match-confirmed' };
const SWEEP_EVERY_MS = 5000;
const CALLER_PATIENCE_MS = 5000;
const OPPONENTS_KEPT_SECONDS = 15 * 60;

/** The one way in which the lobby starts a match, so that no path can seat a player twice. */
export class Starter {
  private readonly followUps = new Map<Origin['type'], (start: PendingStart) => Promise<unknown>>();
  /** Emits a match's id once its players have been told of it. */
  private readonly confirmations = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly kit: MatchKit,
    private readonly games: Games,
    private readonly ignores: Ignores,
  ) {}

  /** Call once every follow-up is known. */
  async run(): Promise<void> {
    await this.kit.broadcasts.subscribe(CONFIRMED, (matchId) => this.confirmations.emit(matchId));
    this.kit.life.every(SWEEP_EVERY_MS, 'sweep pending matches', () => this.sweep());
  }

  /** What to do, at least once, when a match of this origin exists. */
  followUp(origin: Origin['type'], work: (start: PendingStart) => Promise<unknown>): void {
    this.followUps.set(origin, work);
  }

  /**
   * Claims the players, ends their tickets, records the request and makes the caller's own change, all in one step.
   * A match over days leaves its players to whatever else they are doing.
   */
  async start(asked: MatchRequest, change: Change, sourceId: string | null = null): Promise<Verdict> {
    const request = this.games.paced(asked);
    const { matchId } = request;
    await this.kit.switches.ensurePlayable(request.game);
    if (request.origin.type !== 'tournament') ensureMayPlay((await this.kit.signIns.cards(usersOf(request))).values());
    // A draw must be played as it falls, or a block would be a way to choose one's opponents.
    const unblocked =
      request.origin.type === 'tournament' ? [] : await this.ignores.ensureNoneBlocked(usersOf(request));
    const { pace, holdsPlayers } = this.games.policyOf(request);
    const overDays = pace === 'days' || undefined;
    const start: PendingStart = { request, sourceId, requestedAt: Date.now(), overDays };
    const summons: Change = overDays ? { writes: [] } : await this.summon(request, holdsPlayers);
    const verdict = await commitIfFree(this.kit, {
      guards: [fieldIs(keys.pending, matchId, null), ...unblocked, ...(change.guards ?? [])],
      free: summons.free,
      writes: [['HSET', keys.pending, matchId, JSON.stringify(start)], ...summons.writes, ...change.writes],
    });
    if (verdict.type === 'done') this.kit.life.detach('request a match', this.request(start));
    return verdict;
  }

  /** The match's id as soon as it exists, or null if that is taking long. */
  async whenStarted(matchId: string): Promise<string | null> {
    const signal = AbortSignal.timeout(CALLER_PATIENCE_MS);
    const confirmed = once(this.confirmations, matchId, { signal }).catch(() => {});
    if (await this.kit.redis.hexists(keys.pending, matchId)) await confirmed;
    return (await this.stageOf(matchId)) === 'exists' ? matchId : null;
  }

  /** Call on hearing that a match exists. Most that are not pending were started by their own player. */
  async onStarted(matchId: string): Promise<void> {
    const text = await this.kit.redis.hget(keys.pending, matchId);
    if (text) await this.confirm(JSON.parse(text));
  }

  async stageOf(matchId: string): Promise<'unasked' | 'pending' | 'exists'> {
    const stage = await stageOf(this.kit, matchId);
    return stage === 'active' || stage === 'over' ? 'exists' : stage;
  }

  private async summon(request: MatchRequest, binding: boolean): Promise<Change> {
    const users = usersOf(request);
    const claim: Claim = { matchId: request.matchId, binding, queued: request.origin.type === 'queue' };
    const claims = users.flatMap((user): Command[] => [
      ['HSET', keys.claims, user, JSON.stringify(claim)],
      ['HDEL', keys.tickets, user],
      [
        'SET',
        keys.lastOpponents(user),
        users.filter((other) => other !== user).join(' '),
        'EX',
        OPPONENTS_KEPT_SECONDS,
      ],
    ]);
    return { free: users, writes: [...claims, ...(await handToAskers(this.kit.redis, request))] };
  }

  private request({ request, requestedAt }: PendingStart): Promise<void> {
    return this.kit.jobs.publish('match.requested', { ...request, requestedAt }, request.matchId);
  }

  /** Repairs what a crash left half done: a request that was never sent, or a start that was never heard of. */
  private async sweep(): Promise<void> {
    const starts = (await this.kit.redis.hvals(keys.pending)).map((text): PendingStart => JSON.parse(text));
    const statuses = await this.kit.matches.statuses(starts.map(({ request }) => request.matchId));
    await Promise.all(
      starts.map((start, index) => (statuses[index] === 'unknown' ? this.request(start) : this.confirm(start))),
    );
  }

  private async confirm(start: PendingStart): Promise<void> {
    const { matchId, game, origin } = start.request;
    await this.followUps.get(origin.type)?.(start);
    await commit(this.kit.redis, {
      guards: [{ read: ['HEXISTS', keys.pending, matchId], is: '1' }],
      writes: [
        ['HDEL', keys.pending, matchId],
        ['PUBLISH', CONFIRMED.name, JSON.stringify(matchId)],
        ...usersOf(start.request).flatMap((user) => [
          tell(user, { type: 'match', matchId, game, origin, overDays: start.overDays }),
          tell(user, { type: 'queue' }),
        ]),
      ],
    });
  }
}
