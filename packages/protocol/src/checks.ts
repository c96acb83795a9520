import * as z from 'zod';
import { timeSchema } from './fields';
import { route } from './route';

export const checkSchema = z.object({
  /** `disk`, `backups`, `postgres`, `redis`, `mail`, `clock` or `address`. */
  id: z.string(),
  ok: z.boolean(),
  /** What was found and how to mend it, in English. */
  detail: z.string(),
  /** The same as a stable code, such as `disk-low`, with the values that its words need. */
  finding: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number()])),
});
export type Check = z.infer<typeof checkSchema>;

const checkupSchema = z.object({ checks: z.array(checkSchema), checkedAt: timeSchema });

export const adminCheckRoutes = {
  all: route({
    service: 'accounts',
    endpoint: 'GET /admin/checks',
    access: 'admin',
    summary: 'Check the disk, backups, stores, mail, clock and public address. With `quick`, only the first two',
    query: z.object({ quick: z.enum(['true', 'false']).default('false') }),
    reply: checkupSchema,
  }),
  echo: route({
    service: 'accounts',
    endpoint: 'GET /echoes/{token}',
    access: 'anyone',
    door: true,
    summary: 'What the club asks at its own public address, to see that it leads here. Any other token gets 404',
    reply: z.object({ protocol: z.string() }),
  }),
};
