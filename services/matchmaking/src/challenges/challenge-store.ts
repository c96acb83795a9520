import type { Challenge } from '@ludoteca/protocol';
import type { Redis } from 'ioredis';
import { type Change, type Command, fieldIs } from '../store/change';
import { put, remove } from '../store/events';
import { keep } from '../store/keeper';
import { keys } from '../store/keys';

// Each challenge is kept under both its players. Two people have at most one live challenge between them, and one over
// days for each game.

export function challengeFeed(userId: string): string {
  return `challenges:${userId}`;
}

export function parseChallenge(text: string): Challenge {
  return JSON.parse(text).challenge;
}

/** Soonest to lapse first. */
export async function readChallenges(redis: Redis, userId: string): Promise<Challenge[]> {
  const texts = await redis.hvals(keys.challenges(userId));
  return texts.map(parseChallenge).sort((a, b) => a.expiresAt.localeCompare(b.expiresAt));
}

/** Stores a new challenge, or one in place of its earlier self. */
export function storing(challenge: Challenge, before?: Challenge): Change {
  const { id, from, to, expiresAt, overDays } = challenge;
  const field = fieldOf(challenge, to.id);
  return {
    guards: [fieldIs(keys.challenges(from.id), field, before ? textOf(before) : null)],
    writes: [
      ['ZADD', keys.challengeExpiry, Date.parse(expiresAt), `${from.id} ${field}`],
      ...sidesOf(challenge).flatMap(([own, other]): Command[] => [
        ['HSET', keys.challenges(own), fieldOf(challenge, other), textOf(challenge)],
        put(challengeFeed(own), challenge),
      ]),
      ...(overDays ? [keep('challenge', id, textOf(challenge))] : []),
    ],
  };
}

export function ending(challenge: Challenge): Change {
  const { id, from, to, overDays } = challenge;
  const field = fieldOf(challenge, to.id);
  return {
    guards: [fieldIs(keys.challenges(from.id), field, textOf(challenge))],
    writes: [
      ['ZREM', keys.challengeExpiry, `${from.id} ${field}`],
      ...sidesOf(challenge).flatMap(([own, other]) => [
        ['HDEL', keys.challenges(own), fieldOf(challenge, other)],
        remove(challengeFeed(own), id),
      ]),
      ...(overDays ? [keep('challenge', id, null)] : []),
    ],
  };
}

function textOf(challenge: Challenge): string {
  return JSON.stringify({ challenge });
}

function fieldOf({ overDays, game }: Challenge, otherId: string): string {
  return overDays ? `${otherId} ${game}` : otherId;
}

function sidesOf({ from, to }: Challenge): [own: string, other: string][] {
  return [
    [from.id, to.id],
    [to.id, from.id],
  ];
}
