import { randomBytes } from 'node:crypto';
import type { Database, Save } from '@ludoteca/db';
import { Problem, type SaveSummary } from '@ludoteca/protocol';
import { notFound } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { lockUser } from '../users/rows';
import { ensureRoom } from './room';

export type Slot = Pick<Save, 'userId' | 'game' | 'slot'>;

/** The request's `If-Match` and `If-None-Match`. */
export interface Conditions {
  ifMatch?: string;
  ifNoneMatch?: string;
}

const GAME = /^[\w-]{1,64}$/;
const SLOT = /^[^\p{Cc}]{1,64}$/u;

export function summaryOf({ game, slot, revision, etag, bytes, updatedAt }: Omit<Save, 'data'>): SaveSummary {
  return { game, slot, revision, etag, bytes, updatedAt: updatedAt.toISOString() };
}

export async function listSaves(db: Database, userId: string): Promise<SaveSummary[]> {
  const saves = await db.save.findMany({
    where: { userId },
    omit: { data: true },
    orderBy: [{ game: 'asc' }, { slot: 'asc' }],
  });
  return saves.map(summaryOf);
}

export function findSave(db: Database, slot: Slot): Promise<Save | null> {
  return db.save.findUnique({ where: { userId_game_slot: slot } });
}

export async function getSave(db: Database, slot: Slot): Promise<Save> {
  const save = await findSave(db, slot);
  if (!save) throw notFound('save');
  return save;
}

export function putSave(accounts: Accounts, slot: Slot, data: string, conditions: Conditions): Promise<SaveSummary> {
  if (!GAME.test(slot.game) || !SLOT.test(slot.slot)) {
    throw new Problem(400, 'invalid-request', 'A game’s id and a slot’s name have up to 64 plain characters each.');
  }
  const where = { userId_game_slot: slot };
  const bytes = Buffer.byteLength(data);
  return accounts.db.$transaction(async (tx) => {
    const user = await lockUser(tx, slot.userId);
    const old = await tx.save.findUnique({ where, omit: { data: true } });
    ensureConditions(old?.etag, conditions);
    const added = { bytes: bytes - (old?.bytes ?? 0), slots: old ? 0 : 1 } as const;
    // Someone over a limit may still shrink their saves.
    if (added.bytes > 0) await ensureRoom(accounts, tx, user, added);
    const revision = (old?.revision ?? 0) + 1;
    // The random part keeps a tag from fitting a later save in the same slot, once this one is deleted.
    const fields = { data, bytes, revision, etag: `"${revision}-${randomBytes(6).toString('hex')}"` };
    return summaryOf(
      await tx.save.upsert({ where, create: { ...slot, ...fields }, update: fields, omit: { data: true } }),
    );
  });
}

export function deleteSave(db: Database, slot: Slot, conditions: Conditions): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockUser(tx, slot.userId);
    const old = await tx.save.findUnique({ where: { userId_game_slot: slot }, select: { etag: true } });
    ensureConditions(old?.etag, conditions);
    await tx.save.deleteMany({ where: slot });
  });
}

function ensureConditions(etag: string | undefined, { ifMatch, ifNoneMatch }: Conditions): void {
  // A proxy that compresses a reply marks its tag: nginx as weak, Caddy and Apache with the encoding's name.
  const bare = (tag: string): string => /\d+-[\da-f]{12}/.exec(tag)?.[0] ?? tag;
  const names = (header: string): boolean =>
    etag !== undefined && header.split(',').some((tag) => tag.trim() === '*' || bare(tag) === bare(etag));
  if ((ifMatch !== undefined && !names(ifMatch)) || (ifNoneMatch !== undefined && names(ifNoneMatch))) {
    throw new Problem(412, 'stale-save', 'This save has changed elsewhere. Read it again before writing.');
  }
}
