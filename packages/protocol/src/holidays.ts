import * as z from 'zod';
import { timeSchema } from './fields';
import { route } from './route';

export const HOLIDAY_DAYS_A_YEAR = 30;

const holidaySchema = z.object({
  /** Null unless the user is on holiday now. */
  until: timeSchema.nullable(),
  /** Of this calendar year's allowance. */
  daysLeft: z.int(),
});
export type Holiday = z.infer<typeof holidaySchema>;

export const holidayRoutes = {
  get: route({
    service: 'accounts',
    endpoint: 'GET /me/holiday',
    access: 'user',
    summary: 'The caller’s holiday from matches over days',
    reply: holidaySchema,
  }),
  take: route({
    service: 'accounts',
    endpoint: 'PUT /me/holiday',
    access: 'user',
    summary: 'Be on holiday for this many days from now. Only the days that it adds are spent, and none is given back',
    /** A holiday over the New Year may draw on two allowances. */
    body: z.object({
      days: z
        .int()
        .min(1)
        .max(2 * HOLIDAY_DAYS_A_YEAR),
    }),
    reply: holidaySchema,
  }),
};
