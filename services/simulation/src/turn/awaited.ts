import { isUnderWay, type MatchTime, type Policy, seatsToAct, type TurnMatch, userAt } from '@ludoteca/engine';
import { DAY_MS } from '@ludoteca/service-kit';
import type { Awaited } from '../hosting/play';

/** The rules' deadline, where it counts. Someone with a day on the clock has a day for a first move too. */
export function deadlineOf(match: TurnMatch, { pace }: Policy): MatchTime | null {
  const { rules, state, standing } = match;
  if (standing.status !== 'active' || (pace === 'days' && rules.isUnderWay && !isUnderWay(match))) return null;
  return rules.deadline(state);
}

/** The people whom a match is waiting for after an entry. `earlier` were being waited for before it, in this turn. */
export function awaitedIn(match: TurnMatch, policy: Policy, earlier: readonly Awaited[]): Awaited[] {
  const { header, standing } = match;
  const deadline = deadlineOf(match, policy);
  const awaited: Awaited[] = [];
  for (const seat of seatsToAct(match)) {
    const userId = userAt(header, seat);
    if (userId === null || standing.standIns[seat]) continue;
    const since = earlier.find((turn) => turn.seat === seat)?.since ?? standing.clock.at;
    const allowed = Math.max(since + (policy.daysPerTurn ?? 1) * DAY_MS, standing.excusedUntil?.[seat] ?? 0);
    const dueAt = policy.pace === 'days' ? (deadline ?? allowed) : null;
    awaited.push({ seat, userId, since, dueAt });
  }
  return awaited;
}
