import { isMatchId, type MatchKit } from '@ludoteca/match-store';
import { internal, type MatchFacts, matchFactsSchema } from '@ludoteca/protocol';
import { callService, notFound } from '@ludoteca/service-kit';
import { keys } from './store/keys';

const KEPT_SECONDS = 120;

/** Who played what in a match, live or archived. */
export async function matchFacts(kit: MatchKit, matchId: string): Promise<MatchFacts> {
  if (!isMatchId(matchId)) throw notFound('match');
  const known =
    (await kit.matches.header(matchId)) ?? JSON.parse((await kit.redis.get(keys.matchFacts(matchId))) ?? 'null');
  if (known) return matchFactsSchema.parse(known);
  const { match } = await callService(kit.config, internal.archivedFacts, { id: matchId });
  await rememberMatch(kit, match);
  return match;
}

/** Players chat and ask for a rematch after the end, and stats should not be asked each time. */
export async function rememberMatch({ redis }: MatchKit, facts: MatchFacts): Promise<void> {
  await redis.set(keys.matchFacts(facts.id), JSON.stringify(facts), 'EX', KEPT_SECONDS);
}

export async function isActive({ matches }: MatchKit, matchId: string): Promise<boolean> {
  return (await matches.statuses([matchId]))[0] === 'active';
}
