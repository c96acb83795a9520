import type { Database, Prisma } from '@ludoteca/db';
import { api, mergeSettings, Problem, type Settings, type SettingsChange, settingsSchema } from '@ludoteca/protocol';
import { type App, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { lockUser } from '../users/rows';

/** Changes add up, so the limit on one request's body does not bound them. */
const MAX_SETTINGS_BYTES = 256 * 1024;

export function serveSettings(app: App, { db }: Accounts): void {
  serve(app, api.me.settings, async ({ caller }) => {
    const row = await db.userSettings.findUnique({ where: { userId: caller.id } });
    return { settings: row && settingsSchema.parse(row.settings) };
  });
  serve(app, api.me.putSettings, async ({ caller, body }) => {
    await editSettings(db, caller.id, () => body);
  });
  serve(app, api.me.changeSettings, async ({ caller, body }) => ({
    settings: await editSettings(db, caller.id, (stored) => changed(stored, body)),
  }));
}

function editSettings(db: Database, userId: string, edit: (stored: Settings) => Settings): Promise<Settings> {
  return db.$transaction(async (tx) => {
    await lockUser(tx, userId);
    const row = await tx.userSettings.findUnique({ where: { userId } });
    const edited = edit(settingsSchema.parse(row?.settings ?? {}));
    const settings = edited as Prisma.InputJsonObject;
    await tx.userSettings.upsert({ where: { userId }, create: { userId, settings }, update: { settings } });
    return edited;
  });
}

function changed(stored: Settings, change: SettingsChange): Settings {
  const { controls = {}, ...rest } = mergeSettings(stored, change);
  const bound = Object.entries(controls).map(([game, bindings]) => [
    game,
    Object.fromEntries(Object.entries(bindings).filter(([, keys]) => keys !== null)),
  ]);
  const settings = settingsSchema.parse({ ...rest, controls: Object.fromEntries(bound) });
  if (bytesOf(settings) > Math.max(MAX_SETTINGS_BYTES, bytesOf(stored))) {
    throw new Problem(413, 'too-large', `Settings may take at most ${MAX_SETTINGS_BYTES} bytes in all.`);
  }
  return settings;
}

const bytesOf = (settings: Settings): number => Buffer.byteLength(JSON.stringify(settings));
