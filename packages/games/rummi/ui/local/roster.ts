import { type Outcome, resultOf } from '@ludoteca/engine';
import * as z from 'zod';
import type { RummiView } from '../../rules';
import { TITLES } from '../../rules/achievements';

export const MOST_PLAYERS = 50;
export const LONGEST_NAME = 24;
/** Older matches lose their seat labels, which keeps the save far below its size limit. */
const KEPT_MATCHES = 500;

const count = z.int().min(0);
const playerSchema = z.object({
  id: z.int(),
  name: z.string(),
  points: z.int(),
  won: count,
  lost: count,
  drawn: count,
  abandoned: count,
});
export type LocalPlayer = z.infer<typeof playerSchema>;

/** The people who play on an account's device. Match logs hold no names, so this also says who sat where. */
export const rosterSchema = z.object({
  version: z.literal(1),
  nextId: z.int(),
  players: z.array(playerSchema),
  /** Newest first. `seats` holds a player's id, or null for a seat without a profile. */
  matches: z.array(z.object({ id: z.string(), seats: z.array(z.int().nullable()), counted: z.boolean() })),
});
export type Roster = z.infer<typeof rosterSchema>;

export const EMPTY_ROSTER: Roster = { version: 1, nextId: 1, players: [], matches: [] };

export interface EndedMatch {
  id: string;
  /** Missing when the match was aborted. */
  outcome?: Outcome;
  view?: Pick<RummiView, 'kind' | 'players'>;
}

const tidied = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ');

export function playerNamed({ players }: Roster, name: string): LocalPlayer | undefined {
  return players.find((player) => player.name.toLowerCase() === tidied(name).toLowerCase());
}

/** A name that is blank or taken adds nobody, and nor does any once the roster is full. */
export function addPlayer(roster: Roster, typed: string): Roster {
  const name = tidied(typed);
  if (name === '' || playerNamed(roster, name) || roster.players.length >= MOST_PLAYERS) return roster;
  const player = { id: roster.nextId, name, points: 0, won: 0, lost: 0, drawn: 0, abandoned: 0 };
  return { ...roster, nextId: roster.nextId + 1, players: [...roster.players, player] };
}

export function removePlayer(roster: Roster, id: number): Roster {
  return { ...roster, players: roster.players.filter((player) => player.id !== id) };
}

export function labelSeats(roster: Roster, id: string, seats: (number | null)[]): Roster {
  if (roster.matches.some((match) => match.id === id)) return roster;
  return { ...roster, matches: [{ id, seats, counted: false }, ...roster.matches].slice(0, KEPT_MATCHES) };
}

/** Adds a match to its players' statistics, once. Whoever leaves a shared device leaves for all who share it. */
export function countMatch(roster: Roster, { id, outcome, view }: EndedMatch): Roster {
  const labelled = roster.matches.find((match) => match.id === id);
  if (!labelled || labelled.counted) return roster;
  const players = roster.players.map((player) => {
    const seat = labelled.seats.indexOf(player.id);
    if (seat < 0 || !outcome || view?.kind !== 'scored') return player;
    const result = outcome.abandoned ? 'abandoned' : resultOf(outcome, seat);
    return { ...player, points: player.points + (view.players[seat]?.total ?? 0), [result]: player[result] + 1 };
  });
  const matches = roster.matches.map((match) => (match === labelled ? { ...match, counted: true } : match));
  return { ...roster, players, matches };
}

export function titleOf({ points }: LocalPlayer): string {
  return (TITLES.findLast(({ from }) => points >= from) ?? TITLES[0]).id;
}
