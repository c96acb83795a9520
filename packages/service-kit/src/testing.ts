import { randomUUID } from 'node:crypto';
import type { Service } from '@ludoteca/protocol';
import type * as z from 'zod';
import type { BaseConfig, Environment } from './config';
import type { Kit } from './kit';
import { type BuildApp, type RunningService, startService } from './run-service';
import type { UserCard } from './users/card';
import { hashToken } from './users/sign-ins';

export const TEST_INTERNAL_KEY = 'a-key-for-tests-only';

export function testEnvironment(
  stores: { databaseUrl: string; redisUrl: string },
  overrides: Environment = {},
): Environment {
  return {
    DATABASE_URL: stores.databaseUrl,
    REDIS_URL: stores.redisUrl,
    LUDOTECA_INTERNAL_KEY: TEST_INTERNAL_KEY,
    LUDOTECA_TEST_GAMES: 'true',
    LUDOTECA_LOG_LEVEL: 'error',
    ...overrides,
  };
}

/** A service in this process, on a free port and real stores. */
export function startTestService<Config extends BaseConfig>(
  service: Service,
  schema: z.ZodType<Config>,
  buildApp: BuildApp<Config>,
  stores: { databaseUrl: string; redisUrl: string },
  overrides?: Environment,
): Promise<RunningService<Config>> {
  return startService(service, schema, buildApp, testEnvironment(stores, overrides));
}

/** Writes a sign-in to the mirror as accounts would, for testing another service alone. */
export async function signInTestUser(kit: Kit, fields: Partial<UserCard> = {}): Promise<UserCard & { token: string }> {
  const id = fields.id ?? randomUUID();
  const card: UserCard = { id, name: `Player ${id.slice(0, 8)}`, guest: false, role: 'player', bot: false, ...fields };
  const token = randomUUID();
  await kit.signIns.putCard(card);
  await kit.signIns.add({ tokenHash: hashToken(token), userId: id, signInId: randomUUID(), expiresAt: null });
  await kit.signIns.markComplete();
  return { ...card, token };
}
