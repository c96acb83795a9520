import { setTimeout as sleep } from 'node:timers/promises';
import { Catalog } from '@ludoteca/catalog';
import { mirrorGames } from '@ludoteca/catalog/store';
import type { Kit } from '@ludoteca/service-kit';
import type { Config } from '../config';

/** A node starts, and plays, without Postgres. */
const PATIENCE_MS = 3000;

/** First copies the installed games to Redis, for every service, and does so again whenever Redis comes back. */
export async function openGames(kit: Kit<Config>): Promise<Catalog> {
  const mirror = () => kit.life.insist('mirror games', () => mirrorGames(kit.config.DATABASE_URL, kit.redis));
  await Promise.race([mirror(), sleep(PATIENCE_MS, undefined, { ref: false })]);
  kit.broadcasts.onReconnect(mirror);
  return Catalog.open(kit);
}
