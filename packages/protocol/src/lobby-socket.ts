import type { Origin } from '@ludoteca/engine';
import * as z from 'zod';
import type { Challenge, Rematch } from './challenges';
import type { ChatMessage } from './chat';
import type { DailyTicket, LobbyPlayer, LobbySummary, QueueStatus } from './lobby';
import type { Table } from './tables';
import type { TournamentChange } from './tournament-change';

/** Each topic is a list of items with ids: a snapshot first, then what changes. */
export interface Topics {
  online: LobbyPlayer;
  /** The caller's friends who are online. */
  friends: LobbyPlayer;
  tables: Table;
  'own-table': Table;
  /** The open tables over days that the caller hosts or sits at. */
  'daily-tables': Table;
  /** The tables from which the caller has been removed. */
  removals: { id: string };
  'daily-tickets': DailyTicket;
  challenges: Challenge;
  [topic: `table:${string}`]: Table;
  [topic: `chat:${string}`]: ChatMessage;
  [topic: `rematch:${string}`]: Rematch;
  /** The snapshot has only the revision, since a tournament can be large. `applyChange` takes each later `change`. */
  [topic: `tournament:${string}`]: { id: string; revision: number; change?: TournamentChange };
}
export type Topic = keyof Topics;

export const lobbyClientMessageSchema = z.object({
  type: z.enum(['subscribe', 'unsubscribe']),
  topic: z.string().min(1).max(128),
});

export interface MatchNotice {
  type: 'match';
  matchId: string;
  game: string;
  origin: Origin;
  /** As in the queue's status. */
  elsewhere?: boolean;
  /** Nobody need go to it now. */
  overDays?: true;
}

export type TopicChange<Item = { id: string }> = { type: 'put'; item: Item } | { type: 'remove'; id: string };

export type TopicMessage<Item = { id: string }> = { topic: string } & (
  | { type: 'snapshot'; items: Item[] }
  | TopicChange<Item>
  /** The subscription has ended. With a 503, subscribe again shortly. */
  | { type: 'refused'; status: number; code: string; detail: string }
);

export type LobbyServerMessage =
  | ({ type: 'summary' } & LobbySummary)
  | ({ type: 'queue' } & QueueStatus)
  /** A match of the caller's now exists. */
  | MatchNotice
  /** The caller's friends, friend requests, mutes or blocks have changed. */
  | { type: 'relations' }
  /** The caller's inbox may have changed. */
  | { type: 'notices' }
  | TopicMessage;
