import { internal, type MatchFacts, matchFactsSchema } from '@ludoteca/protocol';
import { callService, isMatchId, type Kit, notFound } from '@ludoteca/service-kit';
import { keys, STORE_VERSION } from './store/keys';

const KEPT_SECONDS = 120;

/** Who played what in a match, live or archived. */
export async function matchFacts(kit: Kit, matchId: string): Promise<MatchFacts> {
  if (!isMatchId(matchId)) throw notFound('match');
  const known =
    (await kit.matches.header(matchId)) ?? JSON.parse((await kit.redis.get(keys.matchFacts(matchId))) ?? 'null');
  if (known) return matchFactsSchema.parse(known);
  const { log } = await callService(kit.config, internal.archivedMatch, { id: matchId });
  const facts = matchFactsSchema.parse(log.header);
  await rememberMatch(kit, facts);
  return facts;
}

/** Players chat and ask for a rematch after the end, and the archive should not be asked for the log each time. */
export async function rememberMatch({ redis }: Kit, facts: MatchFacts): Promise<void> {
  await redis.set(keys.matchFacts(facts.id), JSON.stringify({ version: STORE_VERSION, ...facts }), 'EX', KEPT_SECONDS);
}

export async function isActive({ matches }: Kit, matchId: string): Promise<boolean> {
  return (await matches.statuses([matchId]))[0] === 'active';
}
