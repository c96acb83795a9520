import type { Achievement, Outcome } from '@ludoteca/engine';
import { CIRCUITS, type CourseId, DIVES, type DiveId, isDive } from './courses';
import { totalMs } from './progress';
import type { RaceAssets, RaceState } from './state';

export const POINTS_PER_COIN = 1;
export const POINTS_PER_RIVAL_BEATEN = 10;

/** A circuit has a board for stock submarines and one for upgraded ones. A dive has one for all. */
export function boardId(course: CourseId, upgraded: boolean): string {
  return isDive(course) ? course : `${course}-${upgraded ? 'upgraded' : 'stock'}`;
}

/** The tally that counts how often a player completed a dive. */
export function diveTally(dive: DiveId): string {
  return `${dive}-dives`;
}

export const RECORD_BOARDS = [...CIRCUITS.flatMap((id) => [boardId(id, false), boardId(id, true)]), ...DIVES];
export const TALLIES = ['finishes', 'coins', 'wrecks', ...DIVES.map(diveTally)];

/** Coins always pay. The prize and the bonus for rivals need a finish or the last hull afloat, so idling earns nothing. */
export function achievementsOf(state: RaceState, { ranks }: Outcome, { crafts, courseOf }: RaceAssets): Achievement[] {
  const { course, reason } = state;
  return state.submarines.map((submarine, seat) => {
    const timeMs = totalMs(submarine);
    const survived = reason === 'last-afloat' && submarine.status === 'racing';
    const beaten = ranks.filter((rank) => rank > (ranks[seat] ?? 0)).length;
    const prize = timeMs !== null || survived ? courseOf(course).plan.prize + beaten * POINTS_PER_RIVAL_BEATEN : 0;
    return {
      points: submarine.banked * POINTS_PER_COIN + prize,
      tallies: {
        coins: submarine.banked,
        wrecks: submarine.status === 'wrecked' ? 1 : 0,
        [isDive(course) ? diveTally(course) : 'finishes']: timeMs === null ? 0 : 1,
      },
      records: timeMs === null ? {} : { [boardId(course, crafts[seat]?.upgraded ?? false)]: timeMs },
    };
  });
}
