import type { Redis } from 'ioredis';
import { type Command, commit, fieldIs, type Guard } from '../store/change';
import { tell } from '../store/events';
import { keys } from '../store/keys';
import type { Rating } from './ratings';

export interface Ticket extends Rating {
  userId: string;
  /** The sign-in that queued. The ticket is worth nothing once that has ended. */
  tokenHash: string;
  game: string;
  mode: string;
  since: number;
  lastOpponents: string[];
  isPupil?: true;
  isBotAccount: boolean;
  meetsBotAccounts: boolean;
}

/** A ticket as it was read, so that a change can insist that it is still the same one. */
export interface HeldTicket extends Ticket {
  text: string;
}

export function parseTicket(text: string): HeldTicket {
  return Object.assign(JSON.parse(text), { text });
}

export async function readTicket(redis: Redis, userId: string): Promise<HeldTicket | null> {
  const text = await redis.hget(keys.tickets, userId);
  return text === null ? null : parseTicket(text);
}

export async function readTickets(redis: Redis): Promise<HeldTicket[]> {
  return (await redis.hvals(keys.tickets)).map(parseTicket);
}

export function stillHeld({ userId, text }: HeldTicket): Guard {
  return fieldIs(keys.tickets, userId, text);
}

function ticketEnd(userId: string): Command[] {
  return [['HDEL', keys.tickets, userId], tell(userId, { type: 'queue' })];
}

/** Given a ticket, it spares a newer one. */
export async function endTicket(redis: Redis, userId: string, ticket?: HeldTicket): Promise<void> {
  await commit(redis, {
    guards: ticket ? [stillHeld(ticket)] : [],
    writes: ticketEnd(userId),
  });
}

/** Tickets or waits, gathered by their game and mode. */
export function byQueue<Item extends { game: string; mode: string }>(
  items: readonly Item[],
  nameOf = ({ game, mode }: Item): string => `${game}/${mode}`,
): [Item, ...Item[]][] {
  const queues = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const name = nameOf(item);
    if (!queues.get(name)?.push(item)) queues.set(name, [item]);
  }
  return [...queues.values()];
}
