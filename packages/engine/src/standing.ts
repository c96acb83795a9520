import { type Entry, type EntryOf, type Header, type MatchTime, type Seat, sharesDevice, userAt, usersOf } from './log';
import { type Outcome, rankLeaversLast } from './outcome';
import { isRefusal, type Refusal, refuse } from './refusal';

export type Status = 'active' | 'finished' | 'aborted';

/** What a log says about any match, whatever its game: its time, pauses, absences and end. */
export interface Standing {
  /** How many entries the log holds. */
  seq: number;
  /** Match time was `at` at the wall time `wall`, and runs from then on. */
  clock: { at: MatchTime; wall: number };
  /** The seats that have asked for a pause. */
  pauseVotes: readonly Seat[];
  paused: boolean;
  /** Who has asked to end the pause while others were away, and at what wall time. */
  unpauseAsks: readonly { seat: Seat; wall: number }[];
  /** By seat, the bot that plays for someone who left. */
  standIns: readonly (string | null)[];
  /** The seats among those whose player left only once placed, at no cost. */
  leftPlaced: readonly Seat[];
  /** The seats that were lost by letting a turn over days run out, and not taken back. */
  overdue?: readonly Seat[];
  /** By seat, the match time until which a holiday puts off its deadlines. */
  excusedUntil?: Readonly<Record<Seat, MatchTime>>;
  status: Status;
  outcome?: Outcome;
  abortReason?: string;
}

export function openingStanding(header: Header): Standing {
  return {
    seq: 0,
    clock: { at: 0, wall: header.createdAt },
    pauseVotes: [],
    paused: false,
    unpauseAsks: [],
    standIns: header.seats.map(() => null),
    leftPlaced: [],
    status: 'active',
  };
}

/** Match time by the log's own stamps, which a step of the wall clock would upset. A node keeps a steadier count. */
export function matchTime({ clock, paused, status }: Standing, wall: number): MatchTime {
  return paused || status !== 'active' ? clock.at : clock.at + Math.max(0, wall - clock.wall);
}

/** The bot that plays a seat now, if one does. */
export function botAt(header: Header, standing: Standing, seat: Seat): string | null {
  const occupant = header.seats[seat];
  return occupant?.type === 'bot' ? occupant.bot : (standing.standIns[seat] ?? null);
}

/** The seats that people hold and have not left. */
export function attendedSeats(header: Header, standing: Standing): Seat[] {
  const seats: Seat[] = [];
  for (let seat = 0; seat < header.seats.length; seat++) if (botAt(header, standing, seat) === null) seats.push(seat);
  return seats;
}

/** Whether anyone but this seat's player still has a result to come. */
export function othersHaveStake(header: Header, standing: Standing, seat: Seat): boolean {
  const own = userAt(header, seat);
  return [...attendedSeats(header, standing), ...standing.leftPlaced].some((other) => userAt(header, other) !== own);
}

export function finish(standing: Standing, outcome: Outcome, leaver?: Seat): Standing {
  const leavers = standing.standIns
    .flatMap((bot, seat) => (bot !== null || seat === leaver ? seat : []))
    .filter((seat) => !standing.leftPlaced.includes(seat));
  return { ...standing, status: 'finished', outcome: rankLeaversLast(outcome, leavers) };
}

/** Counts an entry, and applies it if it is one of those that mean the same in every game. */
export function advanceStanding(header: Header, standing: Standing, entry: Entry): Standing | Refusal {
  if (standing.status !== 'active') return refuse('match-over', 'This match has ended.');
  if (entry.at < standing.clock.at) return refuse('out-of-order', 'Match time cannot go back.');
  if ('seat' in entry && entry.seat !== undefined && entry.seat >= header.seats.length) {
    return refuse('no-such-seat', `This match has no seat ${entry.seat}.`);
  }
  const next = applyShared(header, standing, entry);
  if (isRefusal(next)) return next;
  const wall = entry.type === 'resumed' ? entry.wall + entry.holdMs : Math.max(entry.wall, standing.clock.wall);
  // Every move comes this way, and V8 is many times slower at spreading an object that was itself spread.
  return {
    seq: standing.seq + 1,
    clock: { at: entry.at, wall },
    pauseVotes: next.pauseVotes,
    paused: next.paused,
    unpauseAsks: next.unpauseAsks,
    standIns: next.standIns,
    leftPlaced: next.leftPlaced,
    overdue: next.overdue,
    excusedUntil: next.excusedUntil,
    status: next.status,
    outcome: next.outcome,
    abortReason: next.abortReason,
  } satisfies Record<keyof Standing, unknown>;
}

function applyShared(header: Header, standing: Standing, entry: Entry): Standing | Refusal {
  switch (entry.type) {
    case 'pause':
      if (standing.paused || standing.pauseVotes.includes(entry.seat)) {
        return refuse('already-paused', 'You have already asked for a pause.');
      }
      return withVotes(header, standing, [...standing.pauseVotes, entry.seat]);
    case 'unpause':
      if (standing.pauseVotes.length === 0) return refuse('not-paused', 'This match is not paused.');
      if (!entry.waits) return { ...standing, pauseVotes: [], paused: false, unpauseAsks: [] };
      return { ...standing, unpauseAsks: [...standing.unpauseAsks, { seat: entry.seat, wall: entry.wall }] };
    case 'abandon':
      return finish(
        withOverdue(standing, entry),
        { reason: entry.late ? 'overdue' : 'abandoned', ranks: header.seats.map(() => 1) },
        entry.seat,
      );
    case 'takeover':
      if (botAt(header, standing, entry.seat) !== null) return refuse('already-left', 'A bot already plays this seat.');
      return withStandIn(header, withOverdue(standing, entry), entry);
    case 'reclaim':
      if (standing.standIns[entry.seat] === null) return refuse('not-taken-over', 'You already hold this seat.');
      return { ...withOverdue(standing, entry), standIns: standing.standIns.with(entry.seat, null) };
    case 'excused':
      return { ...standing, excusedUntil: { ...standing.excusedUntil, [entry.seat]: entry.until } };
    case 'abort':
      return { ...standing, status: 'aborted', abortReason: entry.reason };
    case 'resumed':
      return standing;
    default:
      return standing.paused ? refuse('paused', 'The match is paused. End the pause first.') : standing;
  }
}

function withOverdue(standing: Standing, { seat, late }: { seat: Seat; late?: true }): Standing {
  const { overdue } = standing;
  if (late) return { ...standing, overdue: [...(overdue ?? []), seat] };
  return overdue ? { ...standing, overdue: overdue.filter((other) => other !== seat) } : standing;
}

function withStandIn(header: Header, standing: Standing, { seat, bot, placed }: EntryOf<'takeover'>): Standing {
  const leftPlaced = placed ? [...standing.leftPlaced, seat] : standing.leftPlaced;
  const next = { ...standing, standIns: standing.standIns.with(seat, bot), leftPlaced };
  // With everyone gone, nobody could end a pause.
  return attendedSeats(header, next).length > 0 ? next : { ...next, pauseVotes: [], paused: false, unpauseAsks: [] };
}

function withVotes(header: Header, standing: Standing, pauseVotes: Seat[]): Standing {
  const voters = new Set(pauseVotes.map((seat) => userAt(header, seat)));
  const paused = attendedSeats(header, standing).every((seat) => voters.has(userAt(header, seat)));
  return { ...standing, pauseVotes, paused };
}

/** Whether at most one person plays, so that nobody can be kept waiting. */
export function isSolitary(header: Pick<Header, 'seats'>): boolean {
  return usersOf(header).length <= 1;
}

/** The seats whose players lose nothing by leaving, or lost nothing. A place that a stand-in earned is not theirs. */
export function placedSeats(header: Header, standing: Standing, isPlaced: (seat: Seat) => boolean): Seat[] {
  // Whoever leaves a shared device leaves all its seats.
  if (sharesDevice(header)) return [];
  return [...standing.leftPlaced, ...attendedSeats(header, standing).filter(isPlaced)];
}
