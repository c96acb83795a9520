import type { DailyTicket } from '@ludoteca/protocol';
import type { Redis } from 'ioredis';
import { type Change, fieldIs } from '../store/change';
import { put, remove } from '../store/events';
import { keep, LONG_WAIT_MS } from '../store/keeper';
import { keys } from '../store/keys';
import type { Rating } from './ratings';

/** Unlike a live ticket it outlasts its owner's presence, and the sign-in that asked for it. */
export interface StoredDailyTicket extends Rating {
  userId: string;
  game: string;
  mode: string;
  daysPerTurn: number;
  since: number;
  botAccounts: boolean;
}

export function dailyTicketFeed(userId: string): string {
  return `daily-tickets:${userId}`;
}

export async function readDailyTickets(redis: Redis): Promise<StoredDailyTicket[]> {
  return (await redis.hvals(keys.dailyTickets)).map((text) => JSON.parse(text));
}

export async function readDailyTicket(redis: Redis, userId: string, game: string): Promise<StoredDailyTicket | null> {
  return JSON.parse((await redis.hget(keys.dailyTickets, fieldOf({ userId, game }))) ?? 'null');
}

export function viewOf({ game, mode, daysPerTurn, since }: StoredDailyTicket): DailyTicket {
  return { id: game, game, mode, daysPerTurn, expiresAt: new Date(since + LONG_WAIT_MS).toISOString() };
}

export function storing(ticket: StoredDailyTicket, before: StoredDailyTicket | null): Change {
  const [field, text] = [fieldOf(ticket), JSON.stringify(ticket)];
  return {
    guards: [fieldIs(keys.dailyTickets, field, before && JSON.stringify(before))],
    writes: [
      ['HSET', keys.dailyTickets, field, text],
      put(dailyTicketFeed(ticket.userId), viewOf(ticket)),
      keep('ticket', field, text),
    ],
  };
}

/** Ends all of them, or none if one has changed. */
export function ending(tickets: readonly StoredDailyTicket[]): Change {
  return {
    guards: tickets.map((ticket) => fieldIs(keys.dailyTickets, fieldOf(ticket), JSON.stringify(ticket))),
    writes: tickets.flatMap((ticket) => [
      ['HDEL', keys.dailyTickets, fieldOf(ticket)],
      remove(dailyTicketFeed(ticket.userId), ticket.game),
      keep('ticket', fieldOf(ticket), null),
    ]),
  };
}

function fieldOf({ userId, game }: Pick<StoredDailyTicket, 'userId' | 'game'>): string {
  return `${userId} ${game}`;
}
