import type { MatchKit } from '@ludoteca/match-store';
import { MAX_CHAT_LENGTH, MAX_REPORT_NOTE_LENGTH, MAX_TABLE_NAME_LENGTH } from '@ludoteca/protocol';
import { count, databaseConfig } from '@ludoteca/service-kit';
import type * as z from 'zod';

/** docs/configuration.md explains each. */
export const config = databaseConfig.extend({
  LUDOTECA_QUEUE_GAP: count(200, { min: 0 }),
  LUDOTECA_QUEUE_GAP_PER_SECOND: count(30, { min: 0 }),
  LUDOTECA_QUEUE_SHORT_START_SECONDS: count(10, { min: 0 }),
  LUDOTECA_QUEUE_BOT_OFFER_SECONDS: count(15, { min: 0 }),
  LUDOTECA_ABSENCE_SECONDS: count(30),
  LUDOTECA_QUEUE_RATING_PATIENCE_MS: count(400),
  LUDOTECA_LEAVE_GRACE_MS: count(5000),
  LUDOTECA_ONLINE_LIST_SIZE: count(300),
  LUDOTECA_ROOM_NOTICES_PER_MINUTE: count(30),
  LUDOTECA_TOPICS_PER_SOCKET: count(32),
  LUDOTECA_LOBBY_REQUESTS_PER_MINUTE: count(240),
  LUDOTECA_MAX_TABLES: count(1000),
  LUDOTECA_TABLE_NAME_LENGTH: count(60, { max: MAX_TABLE_NAME_LENGTH }),
  LUDOTECA_TABLES_PER_MINUTE: count(10),
  LUDOTECA_TABLE_ABSENCE_SECONDS: count(300),
  LUDOTECA_LOBBY_OPTIONS_BYTES: count(2048),
  LUDOTECA_CHALLENGES_PER_MINUTE: count(12),
  LUDOTECA_CHALLENGE_SECONDS: count(300),
  LUDOTECA_CHAT_LENGTH: count(500, { max: MAX_CHAT_LENGTH }),
  LUDOTECA_CHAT_MESSAGES_PER_10_SECONDS: count(10),
  LUDOTECA_MAX_IGNORED: count(1000),
  LUDOTECA_REPORTS_PER_HOUR: count(20),
  LUDOTECA_REPORT_NOTE_LENGTH: count(1000, { max: MAX_REPORT_NOTE_LENGTH }),
  LUDOTECA_KNOCKOUT_PLAYERS: count(256, { min: 2 }),
  LUDOTECA_ROUND_ROBIN_PLAYERS: count(40, { min: 2 }),
  LUDOTECA_TOURNAMENT_BREAK_SECONDS: count(10, { min: 0 }),
  LUDOTECA_TOURNAMENT_NO_SHOW_SECONDS: count(180),
  LUDOTECA_TOURNAMENT_REPLAYS: count(2, { min: 0 }),
});
export type Config = z.infer<typeof config>;
export type LobbyKit = MatchKit<Config>;
