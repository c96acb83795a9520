import { randomUUID } from 'node:crypto';
import { newMatchId } from '@ludoteca/match-store';
import { type api, type Challenge, type MatchRequest, Problem } from '@ludoteca/protocol';
import { type Caller, limitRate, notFound } from '@ludoteca/service-kit';
import type * as z from 'zod';
import { blockedProblem } from '../ignores/ignores';
import type { Lobby } from '../lobby';
import { ensureSomeoneElse, getPlayer, playerOf } from '../players';
import { busyProblem } from '../starts/claims';
import { noteAsker } from '../starts/devices';
import { drawLots } from '../starts/lots';
import { type Change, type Command, commit, fieldIs } from '../store/change';
import { put, remove } from '../store/events';
import { keys } from '../store/keys';

type NewChallenge = z.output<typeof api.challenges.create.body>;

interface StoredChallenge {
  challenge: Challenge;
}

const SWEEP_EVERY_MS = 1000;

export function challengeFeed(userId: string): string {
  return `challenges:${userId}`;
}

/** Each challenge is kept under both its players. Two people have at most one between them. */
export class Challenges {
  constructor(private readonly lobby: Lobby) {
    lobby.kit.life.every(SWEEP_EVERY_MS, 'expire challenges', () => this.sweep());
  }

  async of(userId: string): Promise<Challenge[]> {
    const texts = await this.lobby.kit.redis.hvals(keys.challenges(userId));
    const challenges = texts.map((text) => (JSON.parse(text) as StoredChallenge).challenge);
    return challenges.sort((a, b) => a.expiresAt.localeCompare(b.expiresAt));
  }

  async create(caller: Caller, wanted: NewChallenge): Promise<Challenge> {
    const { kit, ignores } = this.lobby;
    ensureSomeoneElse(caller.id, wanted.userId);
    const terms = this.termsOf(wanted);
    await kit.switches.ensurePlayable(wanted.game);
    const max = kit.config.LUDOTECA_CHALLENGES_PER_MINUTE;
    await limitRate(kit.redis, caller.id, { max, perSeconds: 60, of: 'challenges' });
    const [from, to] = [playerOf(caller), await getPlayer(kit, wanted.userId)];
    if (await ignores.keepsApart(from.id, [to.id])) throw blockedProblem();
    await noteAsker(kit.redis, caller, 'challenge');

    const expiresAt = Date.now() + kit.config.LUDOTECA_CHALLENGE_SECONDS * 1000;
    const challenge = { id: randomUUID(), from, to, ...terms, expiresAt: new Date(expiresAt).toISOString() };
    const verdict = await commit(kit.redis, {
      guards: [fieldIs(keys.challenges(from.id), to.id, null)],
      writes: [
        ['ZADD', keys.challengeExpiry, expiresAt, `${from.id} ${to.id}`],
        ...sidesOf(challenge).flatMap(([own, other]): Command[] => [
          ['HSET', keys.challenges(own), other, textOf(challenge)],
          put(challengeFeed(own), challenge),
        ]),
      ],
    });
    if (verdict.type === 'done') return challenge;
    throw new Problem(409, 'already-challenged', 'There is a challenge between you already. Answer or withdraw it.');
  }

  /** Gives the match's id once it exists. */
  async accept(caller: Caller, id: string): Promise<string | null> {
    const { kit, starter, presence } = this.lobby;
    const userId = caller.id;
    const challenge = (await this.of(userId)).find((one) => one.id === id && one.to.id === userId);
    if (!challenge) throw notFound('challenge');
    if ((await presence.presentAmong([challenge.from.id])).length === 0) {
      throw new Problem(409, 'player-away', 'The other player has gone away.');
    }
    await noteAsker(kit.redis, caller, 'challenge');
    const request = requestFor(challenge);
    const verdict = await starter.start(request, ending(challenge));
    if (verdict.type === 'busy') throw busyProblem(verdict.userId, userId);
    if (verdict.type === 'stale') throw notFound('challenge');
    return starter.whenStarted(request.matchId);
  }

  /** Ends those of a user's challenges that pass the test. */
  async endAll(userId: string, test: (challenge: Challenge) => boolean): Promise<void> {
    for (const challenge of (await this.of(userId)).filter(test)) await commit(this.lobby.kit.redis, ending(challenge));
  }

  private termsOf({
    game,
    mode,
    options,
    rated,
    seat,
  }: NewChallenge): Omit<Challenge, 'id' | 'from' | 'to' | 'expiresAt'> {
    const { games } = this.lobby;
    if (mode !== undefined && options !== undefined) {
      throw new Problem(400, 'invalid-request', 'Send either a mode or options.');
    }
    const duel = mode === undefined ? undefined : games.duel(game, mode);
    if (rated && !(duel?.rated && seat === 'lot')) {
      throw new Problem(422, 'not-ratable', 'A rated challenge needs a rated mode, and seats drawn by lot.');
    }
    return { game, mode: mode ?? null, options: games.options(game, duel?.options ?? options, 2), rated, seat };
  }

  private async sweep(): Promise<void> {
    const now = Date.now();
    for (const pair of await this.lobby.kit.redis.zrangebyscore(keys.challengeExpiry, 0, now)) {
      await this.endAll(pair.split(' ')[0] ?? '', ({ expiresAt }) => Date.parse(expiresAt) <= now);
    }
  }
}

function textOf(challenge: Challenge): string {
  return JSON.stringify({ challenge } satisfies StoredChallenge);
}

function sidesOf({ from, to }: Challenge): [own: string, other: string][] {
  return [
    [from.id, to.id],
    [to.id, from.id],
  ];
}

function ending(challenge: Challenge): Change {
  const { id, from, to } = challenge;
  return {
    guards: [fieldIs(keys.challenges(from.id), to.id, textOf(challenge))],
    writes: [
      ['ZREM', keys.challengeExpiry, `${from.id} ${to.id}`],
      ...sidesOf(challenge).flatMap(([own, other]) => [
        ['HDEL', keys.challenges(own), other],
        remove(challengeFeed(own), id),
      ]),
    ],
  };
}

function requestFor({ from, to, seat, game, mode, options, rated }: Challenge): MatchRequest {
  const order = { first: [from, to], second: [to, from], lot: drawLots([from, to]) }[seat];
  return {
    matchId: newMatchId(),
    game,
    mode,
    rated,
    visibility: rated ? 'public' : 'private',
    origin: { type: 'challenge' },
    options,
    seats: order.map(({ id }) => ({ type: 'user', userId: id })),
  };
}
