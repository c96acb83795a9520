import type { Achievement } from '@ludoteca/engine';
import type { Kit } from '@ludoteca/service-kit';
import type { Play } from '../hosting/play';

/** Hands an ended match to stats. Safe to repeat. */
export async function announceEnd(kit: Kit, matchId: string, play: Play): Promise<void> {
  const log = await kit.matches.log(matchId);
  if (!log) return;
  const { outcome, abortReason } = play.standing;
  const endedAt = log.entries.at(-1)?.wall ?? log.header.createdAt;
  let achievements: Achievement[] = [];
  try {
    if (outcome) achievements = [...play.achievements(outcome)];
  } catch (err) {
    kit.log.error({ err, matchId }, 'the rules threw on achievements, so the match settles without them');
  }
  await kit.jobs.publish('match.finished', { log, outcome, abortReason, endedAt, achievements }, matchId);
}
