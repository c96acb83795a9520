import { promote } from '../promotion';
import {
  addPairing,
  hasLeft,
  pairingsBySeed,
  type SeededEntrant,
  type StoredPairing,
  type StoredTournament,
  seeded,
} from '../tournament';
import { arenaStandings } from './arena-standings';
import type { Attendance, Format } from './format';

const MAX_PLAYERS = 256;
/** How long players wait for a full table, or for new faces at one, while others may yet come. */
const PATIENCE_MS = 15_000;

interface Waiter {
  seed: number;
  /** In the standings, from 0. */
  place: number;
  waitedMs: number;
  last: StoredPairing | undefined;
  /** Matches in the first seat, less those in another. */
  firstSeats: number;
}

export const arena: Format = {
  settings: ['minutes', 'seats', 'scorers'],
  length: 'minutes',
  tieBreaks: ['opposition'],
  maxPlayers: () => MAX_PLAYERS,
  standings: arenaStandings,

  async pair(tournament, hall) {
    const { status, pausedAt, endsAt } = tournament;
    if (status !== 'running' || pausedAt) return null;
    if (Date.now() >= Number(endsAt)) return 'time';
    if (idleSeeds(tournament).length >= 2) {
      for (const table of tablesFor(tournament, await hall.attendance(tournament))) {
        const round = 1 + Math.max(...table.map(({ last }) => last?.round ?? 0));
        const seeds = table.toSorted((a, b) => a.firstSeats - b.firstSeats).map(({ seed }) => seed);
        addPairing(tournament, round, seeds);
      }
    }
    promote(tournament);
    return null;
  },
};

/** Those who want a match and have none. */
export function idleSeeds(tournament: StoredTournament): number[] {
  const engaged = new Set(tournament.pairings.flatMap(({ reason, seeds }) => (reason ? [] : seeds)));
  return takingPart(tournament).flatMap(({ seed }) => (engaged.has(seed) ? [] : seed));
}

function takingPart(tournament: StoredTournament): SeededEntrant[] {
  return seeded(tournament).filter((entrant) => !hasLeft(entrant) && !entrant.paused);
}

/** Whoever has waited longest is seated first, with those nearest in the standings. */
function tablesFor(tournament: StoredTournament, attendance: Attendance): Waiter[][] {
  const { present, free, fewestSeats, restMs } = attendance;
  const { seats = 2 } = tournament.settings;
  const active = takingPart(tournament).filter(({ seed }) => present.has(seed));
  const sides = new Map(active.map(({ seed, groupId }) => [seed, groupId ?? seed]));
  const mayMeet = (a: number, b: number): boolean =>
    (seats > 2 || sides.get(a) !== sides.get(b)) && attendance.mayMeet(a, b);
  const hasAnother = (a: number, b: number): boolean =>
    active.some(({ seed }) => seed !== a && seed !== b && mayMeet(a, seed));
  const wantsChange = (a: Waiter, b: Waiter): boolean => !!a.last?.seeds.includes(b.seed) && hasAnother(a.seed, b.seed);
  const suit = (a: Waiter, b: Waiter): boolean =>
    mayMeet(a.seed, b.seed) && (seats > 2 || !(wantsChange(a, b) || wantsChange(b, a)));

  let pool = waitersOf(tournament).filter(
    ({ seed, last, waitedMs }) => free.has(seed) && (!last || waitedMs >= restMs),
  );
  const mayOthersCome = active.length > pool.length;
  const tables: Waiter[][] = [];
  for (const first of pool.toSorted((a, b) => b.waitedMs - a.waitedMs)) {
    if (!pool.includes(first)) continue;
    const isPatient = seats > 2 && mayOthersCome && first.waitedMs < PATIENCE_MS;
    const evenSize = Math.ceil(pool.length / Math.ceil(pool.length / seats));
    const size = isPatient ? seats : Math.max(evenSize, fewestSeats);
    const distance = ({ place }: Waiter): number => Math.abs(place - first.place);
    const table = [first];
    for (const other of pool.toSorted((a, b) => distance(a) - distance(b))) {
      if (table.length < size && other !== first && table.every((one) => suit(one, other))) table.push(other);
    }
    const isRerun = first.last && table.every(({ last }) => last === first.last);
    if (table.length < (isPatient ? seats : fewestSeats) || (isPatient && isRerun)) continue;
    tables.push(table);
    pool = pool.filter((waiter) => !table.includes(waiter));
  }
  return tables;
}

function waitersOf(tournament: StoredTournament): Waiter[] {
  const order = [...arenaStandings(tournament).keys()];
  const bySeed = pairingsBySeed(tournament);
  const now = Date.now();
  return idleSeeds(tournament).map((seed) => {
    const pairings = bySeed.get(seed) ?? [];
    const last = pairings.at(-1);
    return {
      seed,
      place: order.indexOf(seed),
      waitedMs: now - Number(last?.decidedAt ?? tournament.startsAt),
      last,
      firstSeats: pairings.reduce((count, { seeds }) => count + (seeds[0] === seed ? 1 : -1), 0),
    };
  });
}
