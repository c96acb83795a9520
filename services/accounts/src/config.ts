import { MAX_IMPORT_BYTES, MAX_SAVE_BYTES, MAX_TOKEN_LABEL_LENGTH } from '@ludoteca/protocol';
import { count, databaseConfig, smtpUrl } from '@ludoteca/service-kit';
import * as z from 'zod';

export const config = databaseConfig
  .extend({
    /** The folder whose disk is watched. */
    LUDOTECA_DATA: z.string().optional(),
    LUDOTECA_SMTP_URL: smtpUrl.optional(),
    LUDOTECA_MAIL_FROM: z.string().optional(),
    LUDOTECA_NAME_MAX_LENGTH: count(40, { min: 8, max: 64 }),
    LUDOTECA_PASSWORD_MIN_LENGTH: count(8, { min: 4, max: 128 }),
    /** Browsers keep no cookie for longer than 400 days. */
    LUDOTECA_SIGN_IN_DAYS: count(180, { max: 400 }),
    LUDOTECA_GUEST_IDLE_DAYS: count(60, { max: 3650 }),
    LUDOTECA_DEVICES_PER_USER: count(50),
    LUDOTECA_TOKENS_PER_USER: count(20),
    LUDOTECA_TOKEN_LABEL_LENGTH: count(64, { max: MAX_TOKEN_LABEL_LENGTH }),
    /** Per address, and a whole school may share one. */
    LUDOTECA_SIGN_UPS_PER_MINUTE: count(600),
    LUDOTECA_SIGN_INS_PER_MINUTE: count(600),
    LUDOTECA_RESET_REQUESTS_PER_HOUR: count(100),
    /** Per account and address in 5 minutes. All addresses together get ten times as many. */
    LUDOTECA_PASSWORD_ATTEMPTS: count(10),
    LUDOTECA_RESET_EMAILS_PER_HOUR: count(3),
    LUDOTECA_RENAMES_PER_DAY: count(10),
    LUDOTECA_DOWNLOADS_PER_HOUR: count(10),
    LUDOTECA_SAVE_BYTES: count(256 * 1024, { max: MAX_SAVE_BYTES }),
    LUDOTECA_SAVE_QUOTA_BYTES: count(16 * 1024 * 1024),
    LUDOTECA_SAVES_PER_USER: count(500),
    LUDOTECA_FRIENDS_PER_USER: count(500),
    LUDOTECA_FRIEND_REQUESTS_PER_HOUR: count(200),

    /** Passwords are hashed one at a time, and the reply that holds them must come within the gateway's patience. */
    LUDOTECA_IMPORT_ROWS: count(500, { max: 2000 }),
    LUDOTECA_IMPORT_BYTES: count(1024 * 1024, { max: MAX_IMPORT_BYTES }),
  })
  // An emailed link built from the request's Host header would let anyone send a victim's token to their own site.
  .refine((settings) => !settings.LUDOTECA_SMTP_URL || settings.LUDOTECA_PUBLIC_URL, {
    path: ['LUDOTECA_PUBLIC_URL'],
    error: 'must be set with LUDOTECA_SMTP_URL, for the links in emails',
  });

export type Config = z.infer<typeof config>;
