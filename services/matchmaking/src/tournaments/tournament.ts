// A tournament as it is stored. The functions of this folder change the one that they are given, which belongs to one
// locked transaction.
import type { Entrant, Pairing as PairingRow, Tournament as Row } from '@ludoteca/db';
import type { FormatSettings, Pairing, PairingResult, TournamentFormat, TournamentSummary } from '@ludoteca/protocol';

export type Ending = NonNullable<TournamentSummary['ending']>;

export interface StoredPairing extends Omit<PairingRow, 'tournamentId' | 'bracket' | 'status' | 'outcomes' | 'reason'> {
  bracket: 'main' | NonNullable<Pairing['bracket']>;
  status: Pairing['status'] | 'starting';
  outcomes: (number[] | null)[];
  reason: PairingResult['reason'] | null;
}

export interface TournamentHead extends Omit<Row, 'format' | 'status' | 'ending' | 'settings' | 'winnerSeeds'> {
  format: TournamentFormat;
  status: TournamentSummary['status'];
  ending: Ending | null;
  settings: FormatSettings;
  winnerSeeds: number[] | null;
  /** In order of sign-up. */
  entrants: Entrant[];
}

export interface StoredTournament extends TournamentHead {
  /** By number. */
  pairings: StoredPairing[];
}

export type SeededEntrant = Entrant & { seed: number };
export type Verdict = Pick<StoredPairing, 'winner'> &
  Partial<Pick<StoredPairing, 'ranks' | 'isShort' | 'byOrganiser'>> & { reason: PairingResult['reason'] };

/** In the place of a seed. */
export const NOBODY = 0;

const UNDECIDED = {
  status: 'later',
  dueAt: null,
  nextMatchId: null,
  reason: null,
  winner: null,
  ranks: [],
  isShort: false,
  byOrganiser: false,
  decidedAt: null,
} satisfies Partial<StoredPairing>;

export function addPairing(
  { pairings }: StoredTournament,
  round: number,
  seeds: number[],
  bracket: StoredPairing['bracket'] = 'main',
): StoredPairing {
  const number = (pairings.at(-1)?.number ?? 0) + 1;
  const pairing = { number, round, bracket, seeds, board: null, matchIds: [], outcomes: [], ...UNDECIDED };
  pairings.push(pairing);
  return pairing;
}

export function decide(pairing: StoredPairing, verdict: Verdict): void {
  Object.assign(pairing, UNDECIDED, { status: 'decided', decidedAt: new Date(), ...verdict });
}

/** It will become due again when its players are free for it. */
export function reopen(pairing: StoredPairing): void {
  Object.assign(pairing, UNDECIDED);
}

export function seedsOf({ seeds }: StoredPairing): number[] {
  return seeds.filter((seed) => seed !== NOBODY);
}

export function wasPlayed({ reason }: StoredPairing): boolean {
  return reason === 'won' || reason === 'drawn';
}

/** Whether it holds anything that did not follow by itself from who is in it. */
export function hasBegun({ status, matchIds, byOrganiser }: StoredPairing): boolean {
  return status === 'starting' || matchIds.length > 0 || byOrganiser;
}

export function seeded({ entrants }: TournamentHead): SeededEntrant[] {
  return entrants.filter((entrant): entrant is SeededEntrant => entrant.seed !== null);
}

/** A removal is kept apart from a withdrawal, so that undoing the one leaves the other. */
export function hasLeft({ withdrawn, removed }: Entrant): boolean {
  return withdrawn || removed;
}

export function isDisqualified({ removed, banRevision }: Entrant): boolean {
  return removed || banRevision !== null;
}

export function isOver({ status }: TournamentHead): boolean {
  return status === 'finished' || status === 'cancelled';
}

/** Each seed's pairings, in order. */
export function pairingsBySeed(tournament: StoredTournament): Map<number, StoredPairing[]> {
  const bySeed = new Map(seeded(tournament).map(({ seed }): [number, StoredPairing[]] => [seed, []]));
  for (const pairing of tournament.pairings) for (const seed of pairing.seeds) bySeed.get(seed)?.push(pairing);
  return bySeed;
}
