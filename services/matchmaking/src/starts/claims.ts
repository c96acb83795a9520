import type { MatchKit } from '@ludoteca/match-store';
import { Problem } from '@ludoteca/protocol';
import { type Change, commit, fieldIs, type Verdict } from '../store/change';
import { tell } from '../store/events';
import { keys } from '../store/keys';

/** A user's place in the last match that the lobby seated them in. */
export interface Claim {
  matchId: string;
  /** The match's policy holds its players, so its status record decides whether the user may start another. */
  binding: boolean;
  queued: boolean;
}

/** Commits a change that needs some users to be free. Having left a match, or paused it by consent, counts as free. */
export async function commitIfFree(kit: MatchKit, change: Change): Promise<Verdict> {
  const verdict = await commit(kit.redis, change);
  if (verdict.type !== 'busy') return verdict;
  const { userId } = verdict;
  let isHeld = false;
  await release(kit, userId, async (claim) => {
    isHeld = await holds(kit, claim, userId);
    return !isHeld;
  });
  return isHeld ? verdict : commitIfFree(kit, change);
}

export async function stageOf(kit: MatchKit, matchId: string): Promise<'unasked' | 'pending' | 'active' | 'over'> {
  // In this order, a request that is confirmed between the two reads is not missed.
  const isPending = await kit.redis.hexists(keys.pending, matchId);
  const [status] = await kit.matches.statuses([matchId]);
  if (status === 'unknown') return isPending ? 'pending' : 'unasked';
  return status === 'active' ? 'active' : 'over';
}

async function holds(kit: MatchKit, { matchId, binding }: Claim, userId: string): Promise<boolean> {
  const stage = await stageOf(kit, matchId);
  if (stage !== 'active' || !binding) return stage === 'pending';
  const [record] = await kit.matches.records([matchId]);
  return record?.held.includes(userId) ?? false;
}

/** Drops a user's claim if it passes the test, and says whether it did. */
export async function release(
  { redis }: MatchKit,
  userId: string,
  test: (claim: Claim) => boolean | Promise<boolean>,
): Promise<boolean> {
  const text = await redis.hget(keys.claims, userId);
  if (text === null || !(await test(JSON.parse(text)))) return false;
  await commit(redis, {
    guards: [fieldIs(keys.claims, userId, text)],
    writes: [['HDEL', keys.claims, userId], tell(userId, { type: 'queue' })],
  });
  return true;
}

/** For each user in turn, the active match that holds them. */
export async function heldBy({ redis, matches }: MatchKit, userIds: readonly string[]): Promise<(string | null)[]> {
  const texts = userIds.length > 0 ? await redis.hmget(keys.claims, ...userIds) : [];
  const claims = texts.map((text): Claim | null => JSON.parse(text ?? 'null'));
  const records = await matches.records(claims.map((claim) => claim?.matchId ?? ''));
  return userIds.map((userId, index) => (records[index]?.held.includes(userId) && claims[index]?.matchId) || null);
}

export function busyProblem(busyId: string, callerId: string): Problem {
  return busyId === callerId
    ? new Problem(409, 'already-playing', 'You are in a match. Finish it or leave it first.')
    : new Problem(409, 'player-busy', 'Another player is in a match. Try again when it has ended.');
}
