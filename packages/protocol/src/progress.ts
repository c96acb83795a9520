import * as z from 'zod';
import { pageQuery, pageReply, timeSchema } from './fields';
import { route } from './route';

/** The most that a club may let a save take. */
export const MAX_SAVE_BYTES = 4 * 1024 * 1024;

export const saveSummarySchema = z.object({
  game: z.string(),
  slot: z.string(),
  /** How many times it has been written. */
  revision: z.int(),
  etag: z.string(),
  bytes: z.int(),
  updatedAt: timeSchema,
});
export type SaveSummary = z.infer<typeof saveSummarySchema>;

export const saveRoutes = {
  list: route({
    service: 'accounts',
    endpoint: 'GET /me/saves',
    access: 'user',
    summary: 'The caller’s saves, and how much of their quota is used',
    query: z.object({ game: z.string().max(64).optional() }),
    reply: z.object({ saves: z.array(saveSummarySchema), usedBytes: z.int(), quotaBytes: z.int() }),
  }),
  get: route({
    service: 'accounts',
    endpoint: 'GET /me/saves/{game}/{slot}',
    access: 'user',
    summary: 'A save, with its `ETag`',
    raw: true,
    replyType: 'application/json',
    versioned: true,
  }),
  put: route({
    service: 'accounts',
    endpoint: 'PUT /me/saves/{game}/{slot}',
    access: 'user',
    summary: 'Store any JSON. `If-Match` and `If-None-Match: *` guard against overwriting',
    body: z.unknown(),
    bodyLimit: MAX_SAVE_BYTES,
    raw: true,
    reply: saveSummarySchema,
    versioned: true,
  }),
  delete: route({
    service: 'accounts',
    endpoint: 'DELETE /me/saves/{game}/{slot}',
    access: 'user',
    summary: 'Delete a save',
    versioned: true,
  }),
};

export const pointsSchema = z.object({
  spendable: z.int(),
  /** All that was ever earned. Purchases do not lower it. */
  lifetime: z.int(),
});
export type Points = z.infer<typeof pointsSchema>;

const ledgerEntrySchema = z.object({
  id: z.string(),
  at: timeSchema,
  kind: z.enum(['match', 'void', 'purchase', 'adjustment']),
  amount: z.int(),
  /** Spendable points after this entry. */
  balance: z.int(),
  game: z.string().nullable(),
  matchId: z.string().nullable(),
});
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

export const ledgerPageSchema = z.object({ entries: z.array(ledgerEntrySchema), ...pageReply });

export const pointRoutes = {
  get: route({
    service: 'accounts',
    endpoint: 'GET /me/points',
    access: 'user',
    summary: 'The caller’s points',
    reply: pointsSchema,
  }),
  ledger: route({
    service: 'accounts',
    endpoint: 'GET /me/points/ledger',
    access: 'user',
    summary: 'Every change to the caller’s points, newest first',
    query: z.object(pageQuery),
    reply: ledgerPageSchema,
  }),
};

const shopSchema = z.object({
  points: pointsSchema,
  /** `level` is the one that the caller owns, and `prices[level]` the price of the next. */
  goods: z.array(z.object({ id: z.string(), prices: z.array(z.int()), level: z.int() })),
});
export type Shop = z.infer<typeof shopSchema>;

export const shopRoutes = {
  get: route({
    service: 'accounts',
    endpoint: 'GET /me/shop/{game}',
    access: 'user',
    summary: 'A game’s goods, with the caller’s levels and points',
    reply: shopSchema,
  }),
  buy: route({
    service: 'accounts',
    endpoint: 'POST /me/shop/{game}/purchases',
    access: 'user',
    summary: 'Buy a basket, all or nothing. It names the level to reach for each good, so a retry never pays twice',
    body: z.object({ basket: z.record(z.string().max(64), z.int().min(1)) }),
    reply: shopSchema,
  }),
};
