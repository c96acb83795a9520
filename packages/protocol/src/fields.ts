import * as z from 'zod';

export const idSchema = z.string().min(1).max(64);

/** An ISO 8601 time. */
export const timeSchema = z.iso.datetime({ offset: true });

export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  reason: z.string().optional(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.null()])).optional(),
});

/** Spread into the query of a list. */
export const pageQuery = {
  cursor: z.string().max(256).optional(),
  limit: z.coerce.number<number>().int().min(1).max(100).default(50),
};

/** Spread into the reply of a list. Null on the last page. */
export const pageReply = { nextCursor: z.string().nullable() };

/** Why a member of staff did something, for the audit log. */
export const reasonSchema = z.string().trim().min(1).max(500);

/** Spread into the body or the query of an audited route that does not insist on a reason. */
export const optionalReason = { reason: reasonSchema.optional() };

export const ROLES = ['player', 'moderator', 'admin'] as const;
export const roleSchema = z.enum(ROLES);
export type Role = z.infer<typeof roleSchema>;

export const userSchema = z.object({
  id: z.string(),
  name: z.string(),
  guest: z.boolean(),
  role: roleSchema,
  /** An account that a program plays. */
  bot: z.boolean(),
});
export type User = z.infer<typeof userSchema>;
