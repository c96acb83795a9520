import { usersOf } from '@ludoteca/engine';
import { newMatchId } from '@ludoteca/match-store';
import { type MatchFacts, type MatchRequest, Problem, type Rematch, rematchSchema } from '@ludoteca/protocol';
import { notify } from '@ludoteca/service-kit';
import { blockedProblem } from '../ignores/ignores';
import type { Lobby } from '../lobby';
import { isActive, matchFacts } from '../match-facts';
import { busyProblem } from '../starts/claims';
import { type Change, commit, STALE, untilFresh } from '../store/change';
import { put } from '../store/events';
import { LONG_WAIT_MS } from '../store/keeper';
import { keys } from '../store/keys';
import { sweeper, untilFirst } from '../store/sweeper';

/** For this long, asking again gives the same rematch. */
const KEPT_SECONDS = 24 * 60 * 60;
const SWEEP_EVERY_MS = 1000;

export function rematchFeed(matchId: string): string {
  return `rematch:${matchId}`;
}

/** A match has at most one rematch, however many of its players ask, however often. */
export class Rematches {
  constructor(private readonly lobby: Lobby) {
    lobby.starter.followUp('rematch', ({ request: { origin, matchId } }) =>
      this.update(origin.id ?? '', (rematch) => ({ ...rematch, status: 'started', matchId })),
    );
    sweeper(lobby.kit, SWEEP_EVERY_MS, 'announce lapsed rematches', () => this.sweep());
  }

  /** Throws unless the user played in the match. */
  async matchOf(userId: string, id: string): Promise<MatchFacts> {
    const match = await matchFacts(this.lobby.kit, id);
    if (!usersOf(match).includes(userId)) throw new Problem(403, 'not-your-seat', 'You did not play in this match.');
    return match;
  }

  async get(id: string): Promise<Rematch> {
    return (await this.read(id)).rematch;
  }

  async absenceFrom(match: MatchFacts, userId: string): Promise<'player-gone' | 'player-away' | null> {
    const { kit, presence } = this.lobby;
    const others = usersOf(match).filter((other) => other !== userId);
    const members = (await kit.signIns.usersAmong(others)).filter(({ bannedUntil = 0 }) => bannedUntil <= Date.now());
    if (members.length < others.length) return 'player-gone';
    if (match.policy?.pace === 'days') return null;
    return (await presence.presentAmong(others)).length < others.length ? 'player-away' : null;
  }

  async agree(userId: string, id: string): Promise<Rematch> {
    const { kit, starter, presence } = this.lobby;
    const match = await this.matchOf(userId, id);
    await this.ensurePossible(userId, match);
    const request = requestFor(match);
    const overDays = match.policy?.pace === 'days';
    await untilFresh(async () => {
      const { rematch, replaceWith } = await this.read(id, overDays);
      if (hasBegun(rematch)) return true;
      const others = rematch.agreed.filter((other) => other !== userId);
      const agreed = [...(overDays ? others : await presence.presentAmong(others)), userId];
      const verdict =
        agreed.length < usersOf(match).length
          ? await commit(kit.redis, replaceWith({ ...rematch, agreed, status: 'open' }))
          : await starter.start(request, replaceWith({ ...rematch, agreed, status: 'starting' }));
      if (verdict.type === 'busy') throw busyProblem(verdict.userId, userId);
      if (verdict.type === 'done' && !rematch.agreed.includes(userId)) this.tell(match, agreed);
      return verdict.type === 'done' || STALE;
    });
    await starter.whenStarted(request.matchId);
    return this.get(id);
  }

  async decline(userId: string, id: string): Promise<void> {
    const match = await this.matchOf(userId, id);
    await this.update(id, (rematch) => {
      if (hasBegun(rematch) || rematch.agreed.length === 0) return rematch;
      if (!rematch.agreed.includes(userId)) return { ...rematch, status: 'declined', agreed: [] };
      return { ...rematch, agreed: rematch.agreed.filter((other) => other !== userId) };
    });
    if ((await this.get(id)).agreed.length === 0) notify(this.lobby.kit, usersOf(match), rematchFeed(id), null);
  }

  /** The first to agree makes the offer, and each who follows has answered it. */
  private tell(match: MatchFacts, agreed: string[]): void {
    const { kit } = this.lobby;
    const players = usersOf(match);
    if (players.length < 2) return;
    notify(kit, agreed, rematchFeed(match.id), null);
    if (agreed.length > 1) return;
    const dueAt = new Date(Date.now() + this.offerSeconds(match.policy?.pace === 'days') * 1000).toISOString();
    const news = { type: 'rematch', otherId: agreed[0], game: match.game, matchId: match.id, dueAt } as const;
    notify(
      kit,
      players.filter((other) => other !== agreed[0]),
      rematchFeed(match.id),
      news,
    );
  }

  /** An offer over days could otherwise be taken up after its maker was banned or deleted. */
  async withdrawAll(userId: string): Promise<void> {
    for (const id of await this.lobby.kit.redis.zrangebyscore(keys.rematchExpiry, '-inf', '+inf')) {
      await this.update(id, (rematch) =>
        !hasBegun(rematch) && rematch.agreed.includes(userId) ? unoffered(id) : rematch,
      );
    }
  }

  private offerSeconds(overDays: boolean): number {
    return overDays ? LONG_WAIT_MS / 1000 : this.lobby.kit.config.LUDOTECA_CHALLENGE_SECONDS;
  }

  private async ensurePossible(userId: string, match: MatchFacts): Promise<void> {
    const { kit, ignores } = this.lobby;
    if (await isActive(kit, match.id)) throw new Problem(409, 'match-live', 'This match has not ended yet.');
    if (match.origin.type === 'tournament') throw new Problem(409, 'no-rematch', 'A tournament match has no rematch.');
    if ((await this.absenceFrom(match, userId)) === 'player-gone') {
      throw new Problem(409, 'player-gone', 'One of the players is no longer in the club.');
    }
    if (await ignores.keepsApart(userId, usersOf(match))) throw blockedProblem();
    await kit.switches.ensurePlayable(match.game);
  }

  /** Redis drops a lapsed offer by itself, but tells nobody. */
  private async sweep(): Promise<number> {
    const { redis } = this.lobby.kit;
    for (const id of await redis.zrangebyscore(keys.rematchExpiry, 0, Date.now())) {
      await commit(redis, {
        guards: [{ read: ['GET', keys.rematch(id)], is: null }],
        writes: [['ZREM', keys.rematchExpiry, id], put(rematchFeed(id), unoffered(id))],
      });
    }
    return untilFirst(redis, keys.rematchExpiry);
  }

  private async update(id: string, edit: (rematch: Rematch) => Rematch): Promise<void> {
    await untilFresh(async () => {
      const { rematch, replaceWith } = await this.read(id);
      const next = edit(rematch);
      return next === rematch || (await commit(this.lobby.kit.redis, replaceWith(next))).type === 'done' || STALE;
    });
  }

  private async read(
    id: string,
    overDays = false,
  ): Promise<{ rematch: Rematch; replaceWith: (next: Rematch) => Change }> {
    const key = keys.rematch(id);
    const { redis } = this.lobby.kit;
    const text = await redis.get(key);
    const secondsFor = (next: Rematch): number =>
      Math.max(this.offerSeconds(overDays), hasBegun(next) ? KEPT_SECONDS : 0);
    return {
      rematch: text ? rematchSchema.parse(JSON.parse(text)) : unoffered(id),
      replaceWith: (next) => ({
        guards: [{ read: ['GET', key], is: text }],
        writes: [
          ['SET', key, JSON.stringify(next), 'EX', secondsFor(next)],
          hasBegun(next)
            ? ['ZREM', keys.rematchExpiry, id]
            : ['ZADD', keys.rematchExpiry, Date.now() + secondsFor(next) * 1000, id],
          put(rematchFeed(id), next),
        ],
      }),
    };
  }
}

function unoffered(id: string): Rematch {
  return { id, status: 'open', agreed: [], matchId: null };
}

function hasBegun({ status }: Rematch): boolean {
  return status === 'starting' || status === 'started';
}

function requestFor({ id, game, mode, rated, visibility, options, seats, policy }: MatchFacts): MatchRequest {
  return {
    matchId: newMatchId(),
    game,
    mode,
    rated,
    visibility,
    origin: { type: 'rematch', id },
    options,
    daysPerTurn: policy?.daysPerTurn,
    seats: [...seats.slice(1), ...seats.slice(0, 1)].map((seat) =>
      seat.type === 'user' ? { type: 'user', userId: seat.userId } : seat,
    ),
  };
}
