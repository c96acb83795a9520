import { createHash } from 'node:crypto';
import type { ManagedUser } from '@ludoteca/protocol';
import type { Redis } from 'ioredis';
import type { Broadcasts, Channel } from '../broadcasts';
import { unavailable } from '../outage';
import { luaScript } from '../redis';
import type { UserCard } from './card';

export interface Caller extends UserCard {
  signInId: string;
  tokenHash: string;
}

export const CALLER_CHANGED: Channel<{ userId: string }> = { name: 'caller-changed' };

type Ban = NonNullable<ManagedUser['ban']>;

/** Short, since the next person at a shared computer would read it too. After it, signing in tells of the ban. */
const BAN_NOTE_SECONDS = 600;

const COMPLETE_KEY = 'sign-ins:complete';
const signInKey = (tokenHash: string): string => `sign-in:${tokenHash}`;
const bannedTokenKey = (tokenHash: string): string => `banned-token:${tokenHash}`;
const banKey = (userId: string): string => `user:${userId}:ban`;
const cardKey = (userId: string): string => `user:${userId}:card`;

const lookUp = luaScript<[string, string] | number>(`
  local signIn = redis.call('HMGET', '${signInKey('')}' .. ARGV[1], 'userId', 'signInId')
  local card = signIn[1] and redis.call('GET', 'user:' .. signIn[1] .. ':card')
  if card then return { signIn[2], card } end
  return redis.call('EXISTS', '${COMPLETE_KEY}')
`);

/** Tokens are long and random, so a fast hash is enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** The mirror in Redis of who is signed in. accounts writes it, and everyone reads it, so play outlives Postgres. */
export class SignIns {
  constructor(
    private readonly redis: Redis,
    private readonly broadcasts: Broadcasts,
  ) {}

  /** Null when the token is not signed in. While an emptied Redis is being refilled that is not known, so this throws. */
  async caller(tokenHash: string): Promise<Caller | null> {
    const found = await lookUp(this.redis, tokenHash);
    if (found === 0) throw unavailable();
    return typeof found === 'number' ? null : { ...JSON.parse(found[1]), signInId: found[0], tokenHash };
  }

  /** By id. Deleted users are missing. */
  async cards(userIds: readonly string[]): Promise<Map<string, UserCard>> {
    const texts = userIds.length > 0 ? await this.redis.mget(userIds.map(cardKey)) : [];
    const cards = texts.flatMap((text): UserCard[] => (text ? [JSON.parse(text)] : []));
    return new Map(cards.map((card) => [card.id, card]));
  }

  /** The users among any ids. While an emptied Redis is being refilled that may not be known, and then this throws. */
  async usersAmong(ids: readonly string[]): Promise<UserCard[]> {
    const [isComplete, ...texts] = await this.redis.mget([COMPLETE_KEY, ...ids.map(cardKey)]);
    if (!isComplete && texts.includes(null)) throw unavailable();
    return texts.flatMap((text): UserCard[] => (text ? [JSON.parse(text)] : []));
  }

  /** Open sockets learn of the change. */
  async putCard(card: UserCard): Promise<void> {
    await this.redis.set(cardKey(card.id), JSON.stringify(card));
    await this.broadcasts.publish(CALLER_CHANGED, { userId: card.id });
  }

  /** For refilling the mirror, when nothing has changed that sockets need to know. */
  async restoreCards(cards: readonly UserCard[]): Promise<void> {
    if (cards.length > 0) await this.redis.mset(cards.flatMap((card) => [cardKey(card.id), JSON.stringify(card)]));
  }

  async removeCard(userId: string): Promise<void> {
    await this.redis.del(cardKey(userId));
    await this.broadcasts.publish(CALLER_CHANGED, { userId });
  }

  /** `expiresAt` is null for a sign-in that lasts until it is ended. */
  async add(signIn: { tokenHash: string; userId: string; signInId: string; expiresAt: Date | null }): Promise<void> {
    const key = signInKey(signIn.tokenHash);
    const writes = this.redis.multi().hset(key, { userId: signIn.userId, signInId: signIn.signInId });
    if (signIn.expiresAt) writes.pexpireat(key, signIn.expiresAt.getTime());
    await writes.exec();
  }

  /** The tokens stop working, and their sockets close. */
  async end(userId: string, tokenHashes: readonly string[]): Promise<void> {
    if (tokenHashes.length > 0) await this.redis.del(tokenHashes.map(signInKey));
    await this.broadcasts.publish(CALLER_CHANGED, { userId });
  }

  /** For a while, whoever presents one of these tokens is told why it no longer works. */
  async noteBan(userId: string, tokenHashes: readonly string[], ban: Ban): Promise<void> {
    const writes = this.redis.multi().set(banKey(userId), JSON.stringify(ban), 'EX', BAN_NOTE_SECONDS);
    for (const tokenHash of tokenHashes) writes.set(bannedTokenKey(tokenHash), userId, 'EX', BAN_NOTE_SECONDS);
    await writes.exec();
  }

  async forgetBan(userId: string): Promise<void> {
    await this.redis.del(banKey(userId));
  }

  async banThatEnded(tokenHash: string): Promise<Ban | null> {
    const userId = await this.redis.get(bannedTokenKey(tokenHash));
    const ban: Ban | null = JSON.parse((userId && (await this.redis.get(banKey(userId)))) ?? 'null');
    return ban?.until && Date.parse(ban.until) <= Date.now() ? null : ban;
  }

  /** False in a new or emptied Redis, until accounts has refilled the mirror and called `markComplete`. */
  async isComplete(): Promise<boolean> {
    return (await this.redis.exists(COMPLETE_KEY)) === 1;
  }

  async markComplete(): Promise<void> {
    await this.redis.set(COMPLETE_KEY, 1);
  }
}
