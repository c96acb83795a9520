import {
  type Achievement,
  advanceStanding,
  type Entry,
  type EntryBody,
  type Header,
  isRefusal,
  type MatchLog,
  type MatchTime,
  type Outcome,
  openingStanding,
  type Refusal,
  type Seat,
  type Standing,
  type Viewer,
} from '@ludoteca/engine';
import type { MatchClientMessage, Progress } from '@ludoteca/protocol';
import type { Audience, Member } from './audience';
import type { MatchClock } from './match-clock';

/** What an entry will do, once it is stored. */
export interface Change {
  standing: Standing;
  snapshot?: object;
  /** How much viewers must be told: nothing, only the view and whose turn it is, or by default everything. */
  news?: 'none' | 'view';
  commit(): void;
}

/** Someone who must act in a match that is not live. */
export interface Awaited {
  seat: Seat;
  userId: string;
  since: MatchTime;
  /** Null in an untimed match. */
  dueAt: MatchTime | null;
}

/** Where a match stands, for everyone alike. */
export interface Situation {
  turn: number;
  toAct: readonly Seat[];
  /** Empty in a live match, and in one person's own. */
  awaited: readonly Awaited[];
  isUnderWay: boolean;
  canUndo: boolean;
  isRace: boolean;
  /** The seats whose players can leave, or have left, and keep their place. */
  placed: readonly Seat[];
  undoCost?: Progress['undoCost'];
}

/** What a play may ask of the match that hosts it. */
export interface Host {
  readonly audience: Audience;
  readonly clock: MatchClock;
  /** Queues an entry of the server's own. `decide` runs when its turn comes, and may think better of it. */
  record(decide: () => EntryBody | null): Promise<void>;
  /** The rules threw where there is nobody to refuse. */
  fail(error: unknown): void;
}

export type PlayMessage = Extract<MatchClientMessage, { type: 'draft' | 'ready' | 'resync' }>;

/** The part of hosting a match that differs between turn and real-time games. */
export interface Play {
  /** As of the last stored entry. */
  readonly standing: Standing;
  readonly situation: Situation;
  view(viewer: Viewer): unknown;
  eventsSince(seq: number, viewer: Viewer): unknown[];
  achievements(outcome: Outcome): readonly Achievement[];
  /** Checks an action's shape, and gives it as it will be logged. */
  parseAction?(action: unknown): { action: unknown } | Refusal;
  /** An entry that must be stored before any other: a deadline that has passed, or inputs not yet logged. */
  due?(now: MatchTime): EntryBody | null;
  prepare(entry: Entry): Change | Refusal;

  start(host: Host): void;
  stop?(): void;
  onJoin?(member: Member): void;
  onLeave?(member: Member): void;
  onMessage?(member: Member, message: PlayMessage): void;
  onBinary?(member: Member, bytes: Uint8Array): void;
}

/** A match whose rules cannot be run. All that it can do is end. */
export class BrokenPlay implements Play {
  standing: Standing;
  readonly situation = {
    turn: 0,
    toAct: [],
    awaited: [],
    isUnderWay: false,
    canUndo: false,
    isRace: false,
    placed: [],
  };
  private readonly header: Header;

  constructor({ header, entries }: MatchLog) {
    this.header = header;
    this.standing = openingStanding(header);
    for (const entry of entries) {
      const change = this.prepare(entry);
      if (!isRefusal(change)) change.commit();
    }
  }

  view = (): null => null;
  eventsSince = (): unknown[] => [];
  achievements = (): Achievement[] => [];

  /** Due at once, so that the match has been aborted by the time anyone sees it. */
  due(): EntryBody {
    return { type: 'abort', reason: 'rules-error' };
  }

  prepare(entry: Entry): Change | Refusal {
    const standing = advanceStanding(this.header, this.standing, entry);
    if (isRefusal(standing)) return standing;
    return {
      standing,
      commit: () => {
        this.standing = standing;
      },
    };
  }

  start(): void {}
}
