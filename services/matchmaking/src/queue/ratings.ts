import { setTimeout as sleep } from 'node:timers/promises';
import { internal } from '@ludoteca/protocol';
import { callService } from '@ludoteca/service-kit';
import type { LobbyKit } from '../config';
import { keys } from '../store/keys';

export interface Rating {
  skill: number;
  provisional: boolean;
}

const NEWCOMER: Rating = { skill: 1500, provisional: true };
const KEPT_SECONDS = 30 * 24 * 60 * 60;

/** Asks stats. When it is away or slow, this gives the last rating that it gave, or a newcomer's. */
export async function ratingOf(kit: LobbyKit, userId: string, game: string, mode: string): Promise<Rating> {
  const { config, redis } = kit;
  const [key, field] = [keys.ratings(userId), `${game}/${mode}`];
  const asked = callService(config, internal.rating, { userId, game, mode }).then(async (rating) => {
    const text = JSON.stringify(rating);
    await redis.multi().hset(key, field, text).expire(key, KEPT_SECONDS).exec();
    return rating;
  });
  const impatience = sleep(config.LUDOTECA_QUEUE_RATING_PATIENCE_MS, null, { ref: false });
  const fresh = await Promise.race([asked.catch(() => null), impatience]);
  const { skill, provisional }: Rating = fresh ?? JSON.parse((await redis.hget(key, field)) ?? 'null') ?? NEWCOMER;
  return { skill, provisional };
}
