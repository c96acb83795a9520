import { type Origin, usersOf } from '@ludoteca/engine';
import type { MatchRequest, QueueStatus } from '@ludoteca/protocol';
import type { Caller } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import type { Command } from '../store/change';
import { keys } from '../store/keys';

// A match belongs to the device that asked for it. A device is a sign-in, which all the tabs of a browser share.

const KEPT_SECONDS = 24 * 60 * 60;

/** Call it first, since the match may start at once. */
export async function noteAsker(redis: Redis, { id, signInId }: Caller, origin: Origin['type']): Promise<void> {
  await redis.set(keys.asker(id, origin), signInId, 'EX', KEPT_SECONDS);
}

/** The writes that give a new match to its players' devices. No device asks for a tournament's, so it is for all. */
export async function handToAskers(redis: Redis, request: MatchRequest): Promise<Command[]> {
  const users = usersOf(request);
  const askers = await Promise.all(users.map((userId) => redis.get(keys.asker(userId, request.origin.type))));
  return users.flatMap((userId, index): Command[] => {
    const signInId = askers[index];
    return signInId ? [['SET', keys.device(request.matchId, userId), signInId, 'EX', KEPT_SECONDS]] : [];
  });
}

/** Adds `elsewhere` to news of a match that another of the caller's devices asked for. */
export async function markElsewhere<News extends { matchId: string }>(
  redis: Redis,
  caller: Caller,
  news: News,
): Promise<News> {
  const signInId = await redis.get(keys.device(news.matchId, caller.id));
  return signInId === null || signInId === caller.signInId ? news : { ...news, elsewhere: true };
}

export async function statusFor(redis: Redis, caller: Caller, status: QueueStatus): Promise<QueueStatus> {
  return status.status === 'matched' ? markElsewhere(redis, caller, status) : status;
}
