import { availableParallelism } from 'node:os';
import { MAX_PACK_BYTES } from '@ludoteca/protocol';
import { count, databaseConfig, flag } from '@ludoteca/service-kit';
import * as z from 'zod';

export const config = databaseConfig.extend({
  /** Where the gateway reaches this node, when that is not the address it listens on. */
  LUDOTECA_NODE_URL: z.url().optional(),
  /** Packs put in `<folder>/<game>/` are installed. */
  LUDOTECA_PACKS_DIR: z.string().optional(),
  LUDOTECA_PACK_BYTES: count(2 * 1024 * 1024, { max: MAX_PACK_BYTES }),
  LUDOTECA_GRACE_SECONDS: count(60),
  /** A timed match that is not under way after this long without an action is aborted. */
  LUDOTECA_START_SECONDS: count(660),
  /** A match that can wait leaves memory after this long with nobody there. */
  LUDOTECA_IDLE_SECONDS: count(60),
  LUDOTECA_MATCH_EXPIRY_DAYS: count(30),
  LUDOTECA_BOT_THREADS: count(Math.max(1, Math.min(8, availableParallelism() - 1))),
  LUDOTECA_BOT_BUDGET_MS: count(1000),
  /** Whether bots wait before acting, so that people can follow the play. */
  LUDOTECA_BOT_PAUSES: flag(true),
  LUDOTECA_MAX_MATCHES_PER_NODE: count(10_000),
  LUDOTECA_MAX_REALTIME_MATCHES_PER_NODE: count(400),
  LUDOTECA_MAX_MATCHES_PER_USER: count(1000),
  /** On each node: real-time and bots-only matches that a user has started. */
  LUDOTECA_MAX_RUNNING_MATCHES_PER_USER: count(50),
  LUDOTECA_MAX_LOG_ENTRIES: count(50_000),
  LUDOTECA_NEW_MATCHES_PER_MINUTE: count(300),
  LUDOTECA_TASKS_PER_MINUTE: count(600),
});
export type Config = z.infer<typeof config>;
