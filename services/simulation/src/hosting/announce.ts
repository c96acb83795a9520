import type { Achievement, Header } from '@ludoteca/engine';
import type { JobData, MatchFacts } from '@ludoteca/protocol';
import type { Kit } from '@ludoteca/service-kit';
import type { HostedMatch } from './hosted-match';

// What the other services hear of a match. Each of these is safe to repeat.

export function announceStart({ jobs }: Kit, header: Header): Promise<void> {
  return jobs.publish('match.started', { match: factsOf(header) }, header.id);
}

export function announceAwaiting(
  { jobs }: Kit,
  header: Header,
  seq: number,
  awaited: JobData<'match.awaiting'>['awaited'],
): Promise<void> {
  return jobs.publish('match.awaiting', { match: factsOf(header), seq, awaited });
}

export function announcePause(
  { jobs }: Kit,
  header: Header,
  news: Omit<JobData<'match.paused'>, 'match'>,
): Promise<void> {
  return jobs.publish('match.paused', { match: factsOf(header), ...news });
}

export async function announceEnd({ jobs, log }: Kit, { header: { id: matchId }, play }: HostedMatch): Promise<void> {
  const { seq, outcome, abortReason } = play.standing;
  let achievements: Achievement[] = [];
  try {
    if (outcome) achievements = [...play.achievements(outcome)];
  } catch (err) {
    log.error({ err, matchId }, 'the rules threw on achievements, so the match settles without them');
  }
  await jobs.publish('match.finished', { matchId, seq, outcome, abortReason, achievements }, matchId);
}

function factsOf({ seed: _seed, version: _version, ...facts }: Header): MatchFacts {
  return facts;
}
