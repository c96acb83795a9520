import type { Outcome } from '@ludoteca/engine';

/** Everything that the clients of one match were told. */
export interface MatchTestimony {
  acknowledged: { id: string; seat: number; action: unknown; seq: number }[];
  /** By seat, each view of a turn match as it arrived. */
  views: Map<number, { seq: number; view: unknown }[]>;
  endings: { status: string; outcome?: Outcome }[];
  /** Of a real-time match: the checksum that each client ended on. */
  checksums: number[];
  /** Of a real-time match: the most ticks that a client was ever put back. */
  ticksLost: number;
  userIds: Set<string>;
}

export class Testimony {
  readonly matches = new Map<string, MatchTestimony>();

  of(matchId: string): MatchTestimony {
    let match = this.matches.get(matchId);
    if (!match) {
      match = { acknowledged: [], views: new Map(), endings: [], checksums: [], ticksLost: 0, userIds: new Set() };
      this.matches.set(matchId, match);
    }
    return match;
  }

  get acknowledgedCount(): number {
    return [...this.matches.values()].reduce((count, { acknowledged }) => count + acknowledged.length, 0);
  }
}
