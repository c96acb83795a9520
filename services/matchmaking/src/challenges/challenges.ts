import { randomUUID } from 'node:crypto';
import { newMatchId } from '@ludoteca/match-store';
import { type api, type Challenge, type LobbyPlayer, type MatchRequest, Problem } from '@ludoteca/protocol';
import { type Caller, limitRate, notFound, notify } from '@ludoteca/service-kit';
import type * as z from 'zod';
import { blockedProblem } from '../ignores/ignores';
import type { Lobby } from '../lobby';
import { ensureSomeoneElse, getPlayer, playerOf } from '../players';
import { busyProblem } from '../starts/claims';
import { noteAsker } from '../starts/devices';
import { drawLots } from '../starts/lots';
import { commit } from '../store/change';
import { LONG_WAIT_MS } from '../store/keeper';
import { keys } from '../store/keys';
import { sweeper, untilFirst } from '../store/sweeper';
import { ending, parseChallenge, readChallenges, storing } from './challenge-store';

type NewChallenge = z.output<typeof api.challenges.create.body>;
type Terms = Omit<Challenge, 'id' | 'from' | 'to' | 'expiresAt'>;
type Answer = 'challenge-accepted' | 'challenge-declined' | 'challenge-lapsed';

const SWEEP_EVERY_MS = 1000;
/** Enough for a leader to challenge a whole class. */
const MOST_WAITING_SENT = 50;

/** A challenge's life, from its sending to its answer. */
export class Challenges {
  constructor(private readonly lobby: Lobby) {
    lobby.keeper.revive('challenge', (text) => storing(parseChallenge(text)));
    sweeper(lobby.kit, SWEEP_EVERY_MS, 'expire challenges', () => this.sweep());
  }

  of(userId: string): Promise<Challenge[]> {
    return readChallenges(this.lobby.kit.redis, userId);
  }

  async create(caller: Caller, wanted: NewChallenge): Promise<Challenge> {
    const { kit, games, ignores, keeper } = this.lobby;
    ensureSomeoneElse(caller.id, wanted.userId);
    const terms = this.termsOf(wanted);
    await kit.switches.ensurePlayable(wanted.game);
    const max = kit.config.LUDOTECA_CHALLENGES_PER_MINUTE;
    await limitRate(kit.redis, caller.id, { max, perSeconds: 60, of: 'challenges' });
    const offer = { id: randomUUID(), from: playerOf(caller), to: await getPlayer(kit, wanted.userId), ...terms };
    if (await ignores.keepsApart(caller.id, [offer.to.id])) throw blockedProblem();
    const overDays = games.policyOf(requestFor(offer)).pace === 'days' || undefined;
    if (overDays) await this.ensureRoom(caller.id);
    else await noteAsker(kit.redis, caller, 'challenge');

    const waitMs = overDays ? LONG_WAIT_MS : kit.config.LUDOTECA_CHALLENGE_SECONDS * 1000;
    const challenge: Challenge = { ...offer, overDays, expiresAt: new Date(Date.now() + waitMs).toISOString() };
    if ((await commit(kit.redis, storing(challenge))).type !== 'done') {
      throw new Problem(409, 'already-challenged', 'There is a challenge between you already. Answer or withdraw it.');
    }
    const { id, to, game, expiresAt: dueAt } = challenge;
    notify(kit, [to.id], `challenge:${id}`, { type: 'challenge', otherId: caller.id, game, dueAt });
    if (overDays) await keeper.catchUp();
    return challenge;
  }

  /** Gives the match's id once it exists. */
  async accept(caller: Caller, id: string): Promise<string | null> {
    const { kit, starter, presence } = this.lobby;
    const userId = caller.id;
    const challenge = (await this.of(userId)).find((one) => one.id === id && one.to.id === userId);
    if (!challenge) throw notFound('challenge');
    if (!challenge.overDays) {
      if ((await presence.presentAmong([challenge.from.id])).length === 0) {
        throw new Problem(409, 'player-away', 'The other player has gone away.');
      }
      await noteAsker(kit.redis, caller, 'challenge');
    }
    const request = requestFor(challenge);
    const verdict = await starter.start(request, ending(challenge));
    if (verdict.type === 'busy') throw busyProblem(verdict.userId, userId);
    if (verdict.type === 'stale') throw notFound('challenge');
    await this.ended(challenge, 'challenge-accepted', request.matchId);
    return starter.whenStarted(request.matchId);
  }

  /** Declines it or withdraws it. */
  async remove(userId: string, id: string): Promise<void> {
    const challenge = (await this.of(userId)).find((one) => one.id === id);
    if (challenge) await this.end(challenge, challenge.to.id === userId ? 'challenge-declined' : undefined);
  }

  /** Ends those of a user's challenges that pass the test. Without an answer, their senders are not told. */
  async endAll(userId: string, test: (challenge: Challenge) => boolean, answer?: Answer): Promise<void> {
    for (const challenge of (await this.of(userId)).filter(test)) await this.end(challenge, answer);
  }

  /** A challenge may outlast a player's name. */
  async refresh(player: LobbyPlayer): Promise<void> {
    const { kit } = this.lobby;
    for (const challenge of await this.of(player.id)) {
      const side = challenge.from.id === player.id ? 'from' : 'to';
      if (challenge.overDays) await commit(kit.redis, storing({ ...challenge, [side]: player }, challenge));
    }
  }

  private async end(challenge: Challenge, answer?: Answer): Promise<void> {
    if ((await commit(this.lobby.kit.redis, ending(challenge))).type === 'done') await this.ended(challenge, answer);
  }

  private async ended({ id, from, to, game, overDays }: Challenge, answer?: Answer, matchId?: string): Promise<void> {
    const { kit, keeper } = this.lobby;
    notify(kit, [to.id], `challenge:${id}`, null);
    if (answer) notify(kit, [from.id], `challenge:${id}`, { type: answer, otherId: to.id, game, matchId });
    if (overDays) await keeper.catchUp();
  }

  private async ensureRoom(userId: string): Promise<void> {
    const sent = (await this.of(userId)).filter(({ from, overDays }) => overDays && from.id === userId);
    if (sent.length < MOST_WAITING_SENT) return;
    throw new Problem(409, 'too-many-waiting', `You have ${MOST_WAITING_SENT} challenges waiting. Withdraw one first.`);
  }

  private termsOf({ game, mode, options, rated, seat, ...wanted }: NewChallenge): Terms {
    const { games } = this.lobby;
    if (mode !== undefined && options !== undefined) {
      throw new Problem(400, 'invalid-request', 'Send either a mode or options.');
    }
    const duel = mode === undefined ? undefined : games.duel(game, mode);
    const daysPerTurn = wanted.daysPerTurn ?? duel?.daysPerTurn;
    games.ensureTakesDays(game, daysPerTurn);
    // Played over days, a live mode lends its options and is that mode no longer.
    const played = daysPerTurn && !duel?.daysPerTurn ? undefined : duel;
    if (rated && !(played?.rated && seat === 'lot')) {
      const detail = 'A rated challenge needs a rated mode, which over days is `daily`, and seats drawn by lot.';
      throw new Problem(422, 'not-ratable', detail);
    }
    const checked = games.options(game, duel?.options ?? options, 2);
    return { game, mode: played?.id ?? null, options: checked, rated, seat, daysPerTurn };
  }

  private async sweep(): Promise<number> {
    const now = Date.now();
    for (const pair of await this.lobby.kit.redis.zrangebyscore(keys.challengeExpiry, 0, now)) {
      await this.endAll(pair.split(' ')[0] ?? '', ({ expiresAt }) => Date.parse(expiresAt) <= now, 'challenge-lapsed');
    }
    return untilFirst(this.lobby.kit.redis, keys.challengeExpiry);
  }
}

function requestFor({
  from,
  to,
  seat,
  game,
  mode,
  options,
  rated,
  daysPerTurn,
}: Omit<Challenge, 'expiresAt'>): MatchRequest {
  const order = { first: [from, to], second: [to, from], lot: drawLots([from, to]) }[seat];
  return {
    matchId: newMatchId(),
    game,
    mode,
    rated,
    visibility: rated ? 'public' : 'private',
    origin: { type: 'challenge' },
    options,
    daysPerTurn,
    seats: order.map(({ id }) => ({ type: 'user', userId: id })),
  };
}
