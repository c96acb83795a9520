import type { Header } from '@ludoteca/engine';
import type { LessonMember, MatchSummary } from '@ludoteca/protocol';
import { summariseMatch, type UserCard } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { heldBy } from '../starts/claims';

/** How many of a pupil's unfinished matches are looked through for the one that they are at. */
const NEWEST_MATCHES = 5;

export async function lessonOf(
  lobby: Lobby,
  roll: readonly UserCard[],
): Promise<{ members: LessonMember[]; matches: MatchSummary[] }> {
  const { kit, presence } = lobby;
  const ids = roll.map(({ id }) => id);
  const [present, held] = await Promise.all([presence.presentAmong(ids), heldBy(kit, ids)]);
  const shown = new Map<string, Header>();
  const members = await Promise.all(
    roll.map(async ({ id: userId, name, pupil }, index): Promise<LessonMember> => {
      const member = { userId, name, realName: pupil?.realName, matchId: null };
      const heldIn = held[index];
      if (!heldIn && !present.includes(userId)) return { ...member, status: 'offline' };
      const match = await (heldIn ? kit.matches.header(heldIn) : newestMatchOf(lobby, userId));
      if (!match) return { ...member, status: 'online' };
      if (!pupil && match.visibility === 'private') return { ...member, status: 'playing' };
      shown.set(match.id, match);
      return { ...member, status: 'playing', matchId: match.id };
    }),
  );
  const headers = [...shown.values()].sort((a, b) => a.createdAt - b.createdAt || a.id.localeCompare(b.id));
  return { members, matches: await Promise.all(headers.map((header) => summariseMatch(kit, header))) };
}

/** A match against bots, or with no clock, holds nobody, but is still being played. */
async function newestMatchOf({ kit: { matches } }: Lobby, userId: string): Promise<Header | null> {
  const ids = await matches.newest({ userId }, 0, NEWEST_MATCHES);
  const records = await matches.records(ids);
  for (const id of ids.filter((_, index) => records[index]?.status === 'active' && !records[index].paused)) {
    const header = await matches.header(id);
    if (header && header.policy?.pace !== 'days') return header;
  }
  return null;
}
