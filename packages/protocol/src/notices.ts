import * as z from 'zod';
import { idSchema, timeSchema } from './fields';
import { LANGUAGES } from './me';
import { newsSchema } from './news';
import { route } from './route';

export const INBOX_SIZE = 100;

const noticeSchema = newsSchema.omit({ otherId: true }).extend({
  /** Later news on the same subject takes its place, under a new id. */
  id: z.string(),
  at: timeSchema,
  readAt: timeSchema.nullable(),
  /** Who did it, or the only opponent. */
  other: z.object({ id: z.string(), name: z.string() }).optional(),
  /** The page of the site that shows it. */
  path: z.string(),
});
export type Notice = z.infer<typeof noticeSchema>;

/** What a user turns on and off. */
export const NOTICE_TOPICS = [
  'turns',
  'reminders',
  'results',
  'invitations',
  'friends',
  'tournaments',
  'announcements',
] as const;
export type NoticeTopic = (typeof NOTICE_TOPICS)[number];

export const NOTICE_CHANNELS = ['push', 'email'] as const;
export type NoticeChannel = (typeof NOTICE_CHANNELS)[number];

export const DIGESTS = ['off', 'hourly', 'daily'] as const;

const topicsSchema = z.array(z.enum(NOTICE_TOPICS));

const noticeSettingsSchema = z.object({
  /** False for a pupil whose class does not allow push and email. */
  allowed: z.boolean(),
  push: z.object({
    topics: topicsSchema,
    /** The `applicationServerKey` to subscribe with. */
    key: z.string(),
    /** Where this device's notices go. */
    endpoint: z.string().nullable(),
  }),
  email: z.object({
    topics: topicsSchema,
    /** `off` when the club sends no email. */
    status: z.enum(['off', 'no-address', 'unconfirmed', 'confirmed']),
    address: z.string().nullable(),
    /** How often at most, but for reminders. */
    digest: z.enum(DIGESTS),
  }),
});
export type NoticeSettings = z.infer<typeof noticeSettingsSchema>;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** How to write to the user. A language chosen in their settings comes first. */
const readerSchema = z.object({
  language: z.enum(LANGUAGES).optional(),
  timeZone: z.string().max(64).refine(isTimeZone, 'must be a time zone such as Europe/Madrid').optional(),
});
export type ReaderDetails = z.infer<typeof readerSchema>;

const noticeSettingsChangeSchema = readerSchema.extend({
  digest: z.enum(DIGESTS).optional(),
  choice: z.object({ channel: z.enum(NOTICE_CHANNELS), topic: z.enum(NOTICE_TOPICS), on: z.boolean() }).optional(),
});
export type NoticeSettingsChange = z.infer<typeof noticeSettingsChangeSchema>;

const pushSubscriptionSchema = readerSchema.extend({
  endpoint: z.url().max(2048),
  keys: z.object({ p256dh: z.string().max(128), auth: z.string().max(64) }),
});
export type NewPushSubscription = z.infer<typeof pushSubscriptionSchema>;

const calendarLinkSchema = z.object({ url: z.string() });

export const noticeRoutes = {
  list: route({
    service: 'accounts',
    endpoint: 'GET /me/notifications',
    access: 'user',
    summary: `The caller’s inbox, newest first: up to ${INBOX_SIZE} notices, of which unread ones are the last to be left out`,
    reply: z.object({ notifications: z.array(noticeSchema) }),
  }),
  read: route({
    service: 'accounts',
    endpoint: 'POST /me/notifications/read',
    access: 'user',
    summary: 'Mark notices as read, so that they are neither pushed nor emailed',
    body: z.object({ ids: z.array(idSchema).max(INBOX_SIZE) }),
  }),
  settings: route({
    service: 'accounts',
    endpoint: 'GET /me/notification-settings',
    access: 'user',
    summary: 'What the caller gets by push and by email',
    reply: noticeSettingsSchema,
  }),
  changeSettings: route({
    service: 'accounts',
    endpoint: 'PATCH /me/notification-settings',
    access: 'user',
    summary: 'Turn one topic on or off, or change how often email comes',
    body: noticeSettingsChangeSchema,
    reply: noticeSettingsSchema,
  }),
  startPush: route({
    service: 'accounts',
    endpoint: 'PUT /me/push-subscription',
    access: 'user',
    summary: 'Push notices to this device until it signs out. The endpoint must be a public HTTPS address',
    body: pushSubscriptionSchema,
  }),
  stopPush: route({
    service: 'accounts',
    endpoint: 'DELETE /me/push-subscription',
    access: 'user',
    summary: 'Stop pushing to this device',
  }),
  askToConfirmEmail: route({
    service: 'accounts',
    endpoint: 'POST /me/email-confirmations',
    access: 'member',
    summary: 'Email the caller a link that confirms their address',
    body: readerSchema,
  }),
  confirmEmail: route({
    service: 'accounts',
    endpoint: 'POST /auth/email-confirmation',
    access: 'anyone',
    door: true,
    summary: 'Confirm an address with the token from that link, which turns email notices on',
    body: z.object({ token: z.string().max(128) }),
  }),
  unsubscribe: route({
    service: 'accounts',
    endpoint: 'POST /auth/unsubscriptions/{token}',
    access: 'anyone',
    door: true,
    summary: 'Turn email notices off, with the token that each carries (RFC 8058)',
  }),
  unsubscribePage: route({
    service: 'accounts',
    endpoint: 'GET /auth/unsubscriptions/{token}',
    access: 'anyone',
    door: true,
    summary: 'Send a browser on to the page that does so',
    status: 303,
    raw: true,
  }),
};

export const calendarRoutes = {
  link: route({
    service: 'accounts',
    endpoint: 'GET /me/calendar',
    access: 'member',
    summary: 'The secret address of the caller’s calendar of tournaments',
    reply: calendarLinkSchema,
  }),
  renewLink: route({
    service: 'accounts',
    endpoint: 'POST /me/calendar/renewal',
    access: 'member',
    summary: 'Replace that address. The old one stops working',
    reply: calendarLinkSchema,
  }),
  feed: route({
    service: 'accounts',
    endpoint: 'GET /calendars/{token}/tournaments.ics',
    access: 'anyone',
    door: true,
    summary: 'The tournaments that the address’s owner may see, as iCalendar',
    raw: true,
    replyType: 'text/calendar',
  }),
};
