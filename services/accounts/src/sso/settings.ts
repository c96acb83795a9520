import type { Transaction } from '@ludoteca/db';
import { type api, Problem, type SsoSettings, type SsoStatus, ssoSettingsSchema } from '@ludoteca/protocol';
import type * as z from 'zod';
import type { Accounts } from '../accounts';
import { audit } from '../audit/log';
import { ensureAsExpected } from '../expected';
import { getUser } from '../users/rows';
import { findIssuer } from './provider';

export type Provider = SsoSettings & { clientSecret: string };

type Change = z.output<typeof api.adminSso.put.body>;

export async function readProvider(db: Transaction): Promise<Provider | null> {
  const row = await db.clubProvider.findFirst();
  return row && { ...ssoSettingsSchema.parse(row.settings), clientSecret: row.clientSecret };
}

export async function getProvider(db: Transaction): Promise<Provider> {
  const provider = await readProvider(db);
  if (!provider) throw new Problem(409, 'sso-off', 'This club has no single sign-on.');
  return provider;
}

export async function ssoStatus(db: Transaction, redirectUri: string): Promise<SsoStatus> {
  const settings = settingsOf(await readProvider(db));
  const issuer = settings?.issuer ?? '';
  return {
    settings,
    redirectUri,
    linked: await db.identity.count({ where: { issuer } }),
    withoutPassword: await db.identity.count({ where: { issuer, user: { passwordHash: null } } }),
  };
}

export async function putProvider({ db }: Accounts, admin: { id: string }, change: Change): Promise<void> {
  const { expected, reason } = change;
  const wanted = await resolve(await readProvider(db), change);
  const settings = settingsOf(wanted);
  await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('accounts.provider'))`;
    if (expected !== undefined)
      ensureAsExpected({ settings: settingsOf(await readProvider(tx)) }, { settings: expected });
    await ensureWayIn(tx, admin.id, settings);
    await tx.clubProvider.deleteMany();
    if (wanted && settings) await tx.clubProvider.create({ data: { settings, clientSecret: wanted.clientSecret } });
    await audit(tx, admin, { action: settings ? 'sso.change' : 'sso.remove', reason, details: settings ?? {} });
  });
}

function settingsOf(provider: Provider | null): SsoSettings | null {
  if (!provider) return null;
  const { clientSecret: _, ...settings } = provider;
  return settings;
}

/** The provider is asked only about a new address, so that passwords can be turned on again while it is down. */
async function resolve(old: Provider | null, { settings, clientSecret: typed }: Change): Promise<Provider | null> {
  if (!settings) return null;
  if (settings.newcomers === 'domains' && settings.domains.length === 0) {
    throw new Problem(400, 'domains-required', 'List the domains whose people may join.');
  }
  const isKnown = old?.issuer === settings.issuer;
  // Or an admin could have the stored secret sent to a server of their own.
  const clientSecret = typed || (isKnown && old.clientId === settings.clientId && old.clientSecret);
  if (!clientSecret) throw new Problem(400, 'secret-required', 'A new issuer or client needs its secret.');
  const provider = { ...settings, clientSecret };
  return isKnown ? provider : { ...provider, issuer: await findIssuer(provider) };
}

/** An admin who is linked has also shown that the provider works, before anyone has to rely on it. */
async function ensureWayIn(tx: Transaction, userId: string, settings: SsoSettings | null): Promise<void> {
  if (settings && (await tx.identity.count({ where: { userId, issuer: settings.issuer } })) > 0) return;
  if (settings?.passwords === false) {
    throw new Problem(409, 'link-first', 'Link your own account to this provider before you turn passwords off.');
  }
  if ((await getUser(tx, userId)).passwordHash === null) {
    throw new Problem(409, 'password-first', 'This would lock you out. Give your account a password first.');
  }
}
