import { internal } from '@ludoteca/protocol';
import { callService } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { listSignIns } from '../auth/sign-ins';
import { listFriends } from '../friends/friendships';
import { groupsOfUser } from '../groups/groups';
import { holidayOf } from '../me/holidays';
import { noticeDataOf } from '../notices/personal-data';
import { ledgerEntryOf } from '../points/ledger';
import { summaryOf } from '../saves/saves';
import { getUser } from './rows';
import { managedUserOf } from './views';

/** What every service keeps about a user, but for the secrets that sign them in. It fails rather than leave a part out. */
export async function personalData(accounts: Accounts, userId: string): Promise<Record<string, unknown>> {
  const { db, config } = accounts;
  const where = { userId };
  const user = await getUser(db, userId);
  const [lobby, stats, settings, signIns, saves, ledger, goods, friends, moderation] = await Promise.all([
    callService(config, internal.lobbyData, where),
    callService(config, internal.statsData, where),
    db.userSettings.findUnique({ where }),
    listSignIns(db, userId),
    db.save.findMany({ where }),
    db.ledgerEntry.findMany({ where, orderBy: { id: 'asc' } }),
    db.ownedGood.findMany({ where, omit: { userId: true } }),
    listFriends(accounts, userId),
    db.auditEntry.findMany({
      where: { targetType: 'user', targetId: userId },
      select: { at: true, action: true, reason: true, details: true },
      orderBy: { at: 'asc' },
    }),
  ]);
  return {
    format: 'ludoteca-personal-data',
    version: 1,
    exportedAt: new Date().toISOString(),
    account: managedUserOf(user),
    settings: settings?.settings ?? null,
    holiday: holidayOf(user),
    identities: await db.identity.findMany({ where, omit: { userId: true } }),
    signIns,
    saves: saves.map((save) => ({ ...summaryOf(save), data: JSON.parse(save.data) })),
    ledger: ledger.map(ledgerEntryOf),
    goods,
    friends,
    groups: (await groupsOfUser(db, userId)).map(({ id, kind, name }) => ({ id, kind, name })),
    candidacies: await db.candidate.findMany({ where, omit: { userId: true } }),
    notices: await noticeDataOf(db, userId),
    moderation,
    lobby,
    stats,
  };
}
