import type { TournamentSummary } from '@ludoteca/protocol';
import { isOver } from './pairings';

/** How long one is taken to last, if it does not say. */
const USUAL_MINUTES = 90;

/** When it needs its players to be there. Null if it is played over days, or nobody knows yet. */
function spanOf(tournament: TournamentSummary, now: number): { from: number; to: number } | null {
  const { status, startsAt, endsAt, minutes = USUAL_MINUTES, daysPerTurn } = tournament;
  if (daysPerTurn || isOver(tournament) || (status === 'sign-up' && !startsAt)) return null;
  const from = status === 'running' ? now : Date.parse(startsAt ?? '');
  const likelyEnd = endsAt ? Date.parse(endsAt) : Date.parse(startsAt ?? '') + minutes * 60_000;
  return { from, to: Math.max(from + 1, likelyEnd || from) };
}

export function clash(one: TournamentSummary, other: TournamentSummary, now: number): boolean {
  const [a, b] = [spanOf(one, now), spanOf(other, now)];
  return one.id !== other.id && a !== null && b !== null && a.from < b.to && b.from < a.to;
}
