import type { Errand } from '@ludoteca/db';
import { API_PREFIX, type News, type Notice } from '@ludoteca/protocol';
import { DAY_MS, HOUR_MS, isAhead } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { confirmedAddress } from '../notices/contacts';
import { isUrgent } from '../notices/kinds';
import { findReader, outgoing, type Reader } from '../notices/outgoing';
import { putInWords } from '../notices/wording';
import { Mailer } from './mailer';
import { MAIL_WORDING } from './wording';

const GAP_MS: Record<string, number> = { hourly: HOUR_MS, daily: DAY_MS };

/** Each notice has an errand. The first to run takes all that the user has waiting, and the others find theirs taken. */
export async function mailDigest(accounts: Accounts, errand: Errand): Promise<Date | undefined> {
  const { db } = accounts;
  const mailer = await Mailer.of(accounts);
  const reader = await findReader(accounts, errand.userId);
  const address = reader && confirmedAddress(reader.user, reader.contact);
  const gapMs = reader && GAP_MS[reader.contact.digest];
  if (!mailer || !address || !gapMs) return;

  const userId = reader.user.id;
  const isRetry = (await db.notice.count({ where: { userId, mailedBy: errand.id } })) > 0;
  if (!isRetry) {
    const [own] = await outgoing(accounts, reader, 'email', { id: errand.refs[0], mailedBy: null });
    if (!own) return;
    const next = await gather(accounts, userId, errand.id, isUrgent(own) ? 0 : gapMs);
    if (next) return next;
  }
  const notices = await outgoing(accounts, reader, 'email', { mailedBy: errand.id });
  if (notices.length === 0) return;

  const token = reader.contact.unsubscribeToken;
  await mailer.send({
    id: errand.id,
    to: address,
    ...write(accounts, reader, notices, mailer),
    headers: {
      'List-Unsubscribe': `<${mailer.origin}${API_PREFIX}/auth/unsubscriptions/${token}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  });
}

/** Takes the user's unread notices for this errand, or else gives the time when their next digest may go. */
function gather({ db }: Accounts, userId: string, errandId: string, gapMs: number): Promise<Date | undefined> {
  return db.$transaction(async (tx) => {
    const [contact] = await tx.$queryRaw<{ mailedAt: Date | null }[]>`
      SELECT mailed_at AS "mailedAt" FROM accounts.contacts WHERE user_id = ${userId} FOR UPDATE`;
    const next = new Date((contact?.mailedAt?.getTime() ?? 0) + gapMs);
    if (gapMs > 0 && isAhead(next)) return next;
    await tx.notice.updateMany({ where: { userId, readAt: null, mailedBy: null }, data: { mailedBy: errandId } });
    await tx.contact.updateMany({ where: { userId }, data: { mailedAt: new Date() } });
    return undefined;
  });
}

function write(
  { catalog }: Accounts,
  { user, contact, language }: Reader,
  notices: readonly Notice[],
  { origin, clubName }: Mailer,
): { subject: string; text: string } {
  const wording = MAIL_WORDING[language];
  const urgency = (news: Pick<News, 'type'>): number => Number(isUrgent(news));
  const items = notices
    .toSorted((a, b) => urgency(b) - urgency(a))
    .map((notice) => ({ ...putInWords(catalog, notice, language, contact.timeZone), url: origin + notice.path }));
  const first = items[0]?.headline ?? '';
  const paragraphs = [
    wording.greeting(user.name, clubName),
    ...items.map(({ headline, detail, url }) => [headline, detail, url].filter(Boolean).join('\n')),
    `-- \n${wording.choose} ${origin}/settings#notices\n${wording.unsubscribe} ${origin}/email/stop#${contact.unsubscribeToken}\n`,
  ];
  return {
    subject: items.length > 1 ? wording.digestSubject(first, items.length - 1) : first,
    text: paragraphs.join('\n\n'),
  };
}
