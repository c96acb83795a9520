import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from '@ludoteca/db';
import { type api, type Brand, CLUB_PAGES, type ClubPage, DEFAULT_BRAND } from '@ludoteca/protocol';
import { mirroredBrand, putMirroredBrand } from '@ludoteca/service-kit';
import type * as z from 'zod';
import type { Accounts } from '../accounts';
import { audit } from '../audit/log';
import { ensureAsExpected } from '../expected';
import { drawIcons } from './icons';

type Actor = { id: string };
type BodyOf<Name extends keyof typeof api.adminBrand> = z.output<(typeof api.adminBrand)[Name]['body']>;
type Pages = Record<ClubPage, string>;

const NO_PAGES: Pages = { rules: '', privacy: '' };

export async function readBrand(db: Transaction): Promise<Brand> {
  const row = await db.clubBrand.findFirst({ select: { brand: true } });
  return { ...DEFAULT_BRAND, ...(row?.brand as Partial<Brand> | undefined) };
}

export async function readPages(db: Transaction): Promise<Pages> {
  return { ...NO_PAGES, ...((await db.clubBrand.findFirst())?.pages as Partial<Pages> | undefined) };
}

export function changeBrand(
  accounts: Accounts,
  actor: Actor,
  { expected, reason, ...changes }: BodyOf<'change'>,
): Promise<Brand> {
  return editBrand(accounts, async (tx, brand) => {
    ensureAsExpected(brand, expected);
    await audit(tx, actor, { action: 'brand.change', reason, details: changes });
    return changes;
  });
}

export async function setLogo(accounts: Accounts, actor: Actor, { png, reason }: BodyOf<'setLogo'>): Promise<Brand> {
  const icons = png === null ? [] : await drawIcons(Buffer.from(png, 'base64'));
  return editBrand(accounts, async (tx) => {
    await tx.clubIcon.deleteMany();
    await tx.clubIcon.createMany({ data: icons });
    await audit(tx, actor, { action: 'brand.logo', reason, details: { removed: png === null } });
    return { logo: png && createHash('sha256').update(png).digest('hex').slice(0, 16) };
  });
}

export function writePage(
  accounts: Accounts,
  actor: Actor,
  page: ClubPage,
  { text, expected, reason }: BodyOf<'writePage'>,
): Promise<Brand> {
  return editBrand(accounts, async (tx) => {
    const old = await readPages(tx);
    if (expected !== undefined) ensureAsExpected(old, { [page]: expected });
    const pages = { ...old, [page]: text };
    await tx.clubBrand.updateMany({ data: { pages } });
    await audit(tx, actor, { action: 'brand.page', reason, details: { page } });
    return { pages: CLUB_PAGES.filter((each) => pages[each] !== '') };
  });
}

/** Under the lock, so that two copies of the service cannot write Redis out of order. */
export async function mirrorBrand({ db, kit }: Accounts): Promise<void> {
  if (isDeepStrictEqual(await readBrand(db), await mirroredBrand(kit.redis))) return;
  await db.$transaction(async (tx) => putMirroredBrand(kit, await lockBrand(tx)));
}

async function editBrand(
  accounts: Accounts,
  work: (tx: Transaction, brand: Brand) => Promise<Partial<Brand>>,
): Promise<Brand> {
  const changed = await accounts.db.$transaction(async (tx) => {
    const old = await lockBrand(tx);
    await tx.clubBrand.createMany({ data: { brand: old, pages: NO_PAGES }, skipDuplicates: true });
    const brand = { ...old, ...(await work(tx, old)) };
    await tx.clubBrand.updateMany({ data: { brand } });
    return brand;
  });
  await mirrorBrand(accounts);
  return changed;
}

async function lockBrand(tx: Transaction): Promise<Brand> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('accounts.brand'))`;
  return readBrand(tx);
}
