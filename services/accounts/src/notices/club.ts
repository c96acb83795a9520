import type { JobData, News } from '@ludoteca/protocol';
import type { Accounts } from '../accounts';
import { amend, tell } from './inbox';

export async function tellOfTournament(accounts: Accounts, job: JobData<'tournament.reached'>): Promise<void> {
  const { id, name, game, startsAt } = job.tournament;
  const subject = `tournament:${id}`;
  if (job.stage === 'announced') return;
  if (job.stage !== 'starting') return amend(accounts, subject, null);
  // One that is started by hand may be ahead of its time or behind it.
  const dueAt = startsAt && Date.parse(startsAt) > Date.now() ? startsAt : undefined;
  const news: News = { type: 'tournament-starting', tournamentId: id, title: name, game, dueAt };
  await tell(accounts, { userIds: job.userIds, subject, rank: 0, gist: 'starting', news });
}

/** Members hear of a new one. An edit corrects their notice, and a removal takes it away. */
export async function tellOfAnnouncement(accounts: Accounts, job: JobData<'announcement.changed'>): Promise<void> {
  const { db } = accounts;
  const subject = `announcement:${job.id}`;
  async function read(): Promise<News | null> {
    const found = await db.announcement.findUnique({ where: { id: job.id } });
    return found && { type: 'announcement', title: found.title, dueAt: found.until?.toISOString() };
  }
  const news = job.isNew ? await read() : null;
  if (news) {
    const members = await db.user.findMany({ where: { guest: false, bot: false }, select: { id: true } });
    await tell(accounts, { userIds: members.map(({ id }) => id), subject, rank: 0, gist: 'announced', news });
  }
  // For a new one too, in case it was changed while they were being told.
  await amend(accounts, subject, await read());
}
