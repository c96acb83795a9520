import * as z from 'zod';
import { optionalReason, reasonSchema } from './fields';
import { route } from './route';

/** The most that a club may let a pack take, unpacked. */
export const MAX_PACK_BYTES = 8 * 1024 * 1024;
/** How many times larger than the largest pack an upload may be: archivers add files that are no part of it. */
export const PACK_UPLOAD_FACTOR = 2;
export const MAX_PACK_UPLOAD_BYTES = PACK_UPLOAD_FACTOR * MAX_PACK_BYTES;
export const MAX_PACKS_PER_KIND = 24;

const installedPackSchema = z.object({
  kind: z.string(),
  id: z.string(),
  name: z.string(),
  hash: z.string(),
  /** `changed` is a built-in pack that an upload has replaced. */
  origin: z.enum(['built-in', 'changed', 'added']),
});
export type InstalledPack = z.infer<typeof installedPackSchema>;

export const packRoutes = {
  list: route({
    service: 'simulation',
    endpoint: 'GET /games/{game}/packs',
    access: 'anyone',
    summary: "A game's installed packs, and the built-in ones that were removed",
    reply: z.object({ packs: z.array(installedPackSchema), removed: z.array(installedPackSchema) }),
  }),
  read: route({
    service: 'simulation',
    endpoint: 'GET /games/{game}/packs/{hash}',
    access: 'anyone',
    summary: 'The archive of any version of a pack that was ever installed',
    raw: true,
    replyType: 'application/zip',
  }),
};

export const adminPackRoutes = {
  install: route({
    service: 'simulation',
    endpoint: 'POST /admin/packs/{game}',
    access: 'admin',
    summary:
      'Check and install a zipped pack, sent as application/octet-stream. It replaces one of the same kind and id',
    query: z.object(optionalReason),
    reply: installedPackSchema,
    status: 201,
    bodyLimit: MAX_PACK_UPLOAD_BYTES,
    raw: true,
  }),
  remove: route({
    service: 'simulation',
    endpoint: 'POST /admin/packs/{game}/{kind}/{id}/removal',
    access: 'admin',
    summary: 'Stop offering a pack. Matches and replays that use it go on working',
    body: z.object({ reason: reasonSchema }),
  }),
  restore: route({
    service: 'simulation',
    endpoint: 'POST /admin/packs/{game}/{kind}/{id}/restoration',
    access: 'admin',
    summary: 'Go back to the built-in version of a pack',
    body: z.object(optionalReason),
  }),
};
