import type { Channel } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import type { Manifest } from './format';

// The copy of the installed games in Redis. Every service loads them from there, so none needs Postgres to play.

/** The newest build for one version of an installed game's rules. The club counts those versions, not the author. */
export interface StoredBuild {
  rulesVersion: number;
  removed: boolean;
  manifest: Manifest;
}

export const INDEX_KEY = 'games:v1:index';
export const filesKey = (hash: string): string => `games:v1:files:${hash}`;

/** Each listener loads the games, and then pushes to the list `answerTo`. */
export const GAMES_CHANGED: Channel<{ answerTo: string }> = { name: 'games-changed' };

/** By game, oldest first. Null until Postgres has been copied, which is not the same as there being none. */
export async function readIndex(redis: Redis): Promise<StoredBuild[] | null> {
  return JSON.parse((await redis.get(INDEX_KEY)) ?? 'null');
}

export function readFile(redis: Redis, hash: string, name: string): Promise<Buffer | null> {
  return redis.hgetBuffer(filesKey(hash), name);
}
