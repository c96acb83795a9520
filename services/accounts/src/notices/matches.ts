import { usersOf } from '@ludoteca/engine';
import type { JobData, MatchFacts, News } from '@ludoteca/protocol';
import type { Accounts } from '../accounts';
import { amend, FINAL_RANK, tell } from './inbox';

const turnSubject = (matchId: string): string => `match:${matchId}`;
const pauseSubject = (matchId: string): string => `pause:${matchId}`;

function playersOf(match: MatchFacts): string[] {
  return [...new Set(usersOf(match))];
}

function about(match: MatchFacts, userId: string): Pick<News, 'game' | 'matchId' | 'otherId'> {
  const otherId = match.seats.length === 2 ? playersOf(match).find((id) => id !== userId) : undefined;
  return { game: match.game, matchId: match.id, otherId };
}

/** Nobody waits for a lone player, and they have no deadline. */
function isPastime(match: MatchFacts): boolean {
  return playersOf(match).length < 2 && match.policy?.pace !== 'days';
}

/** A turn, its reminder and then its end can all be told at one `seq`, and rank in that order. */
export async function tellOfTurns(
  accounts: Accounts,
  { match, seq, awaited }: JobData<'match.awaiting'>,
): Promise<void> {
  if (isPastime(match)) return;
  const subject = turnSubject(match.id);
  for (const { userId, since, dueAt, isRunningOut, isWatching } of awaited) {
    await tell(accounts, {
      userIds: [userId],
      subject,
      rank: 3 * seq + Number(isRunningOut),
      // A deadline that a holiday has put off earns a reminder of its own.
      gist: isRunningOut ? `${since} until ${dueAt?.slice(0, 10)}` : String(since),
      news: { type: isRunningOut ? 'time-low' : 'your-turn', ...about(match, userId), dueAt: dueAt ?? undefined },
      // A forgotten tab must not cost the match. One that is in view marks the reminder as read by itself.
      isSeen: isWatching && !isRunningOut,
    });
  }
  const userIds = playersOf(match).filter((id) => !awaited.some(({ userId }) => userId === id));
  await tell(accounts, { userIds, subject, rank: 3 * seq + 2, gist: '', news: null });
}

/** Each player hears of the first request to go on, since that is the one whose notice runs out first. */
export async function tellOfPause(accounts: Accounts, job: JobData<'match.paused'>): Promise<void> {
  const { match, asked, isOver, at: rank = 0 } = job;
  if (playersOf(match).length < 2) return;
  const word = { subject: pauseSubject(match.id), rank, news: null };
  if (isOver) return tell(accounts, { ...word, userIds: playersOf(match), gist: 'over' });
  if (!asked) return;
  await tell(accounts, { ...word, userIds: [asked.userId], gist: 'asked' });
  await tell(accounts, {
    ...word,
    userIds: playersOf(match).filter((id) => id !== asked.userId),
    gist: 'asked',
    news: { type: 'pause-ending', game: match.game, matchId: match.id, otherId: asked.userId, dueAt: asked.aloneAt },
  });
}

/** Whoever saw a live match out knows how it ended. */
export async function tellOfResult(accounts: Accounts, settled: JobData<'match.settled'>): Promise<void> {
  const { match, outcome, results, spoiltBy } = settled;
  if (isPastime(match)) return;
  if (match.policy?.pause === 'players') await amend(accounts, pauseSubject(match.id), null);
  const isLive = (match.policy?.pace ?? 'live') === 'live';
  for (const [seat, occupant] of match.seats.entries()) {
    const result = (outcome && results[seat]) ?? 'aborted';
    if (occupant.type !== 'user' || (isLive && result !== 'abandoned' && seat !== spoiltBy)) continue;
    await tell(accounts, {
      userIds: [occupant.userId],
      subject: turnSubject(match.id),
      rank: FINAL_RANK,
      gist: 'result',
      news: { type: 'result', ...about(match, occupant.userId), result },
    });
  }
}

export function takeBackResult(accounts: Accounts, matchId: string): Promise<void> {
  return amend(accounts, turnSubject(matchId), null);
}
