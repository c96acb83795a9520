import { randomUUID } from 'node:crypto';
import type { Prisma, Transaction, Webhook } from '@ludoteca/db';
import { type Result, usersOf } from '@ludoteca/engine';
import { isClosed, type JobData, type WebhookTopic } from '@ludoteca/protocol';
import { maySee, type UserCard } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { addErrands, wakeCouriers } from '../errands/errands';
import { readCards } from '../users/cards';

type TournamentJob = JobData<'tournament.reached'>;

export interface MatchEvent {
  type: 'match.finished';
  match: { id: string; game: string; mode: string | null; rated: boolean; reason: string };
  seats: { userId: string | null; bot: string | null; rank: number; result: Result }[];
}

export interface TournamentEvent {
  type: `tournament.${TournamentJob['stage']}`;
  tournament: Omit<TournamentJob['tournament'], 'groupIds'>;
  winnerIds: string[];
}

/** As it is stored, with users' ids and no names. */
export type WebhookEvent =
  MatchEvent | TournamentEvent | { type: 'announcement.created'; id: string } | { type: 'ping' };

/** Nobody knows who reads a webhook, so it is told what a visitor may see. In a closed club that is nothing. */
export async function mayListen({ kit }: Accounts, { enabled, forMembers }: Webhook): Promise<boolean> {
  return enabled && (forMembers || !isClosed(await kit.switches.get()));
}

/** A match's players, or null if any of them is hidden. */
export async function publicPlayers(db: Transaction, { seats }: MatchEvent): Promise<Map<string, UserCard> | null> {
  const cards = await readCards(
    db,
    seats.flatMap(({ userId }) => userId ?? []),
  );
  return [...cards.values()].every((card) => maySee(null, card)) ? cards : null;
}

export async function raiseResult(accounts: Accounts, settled: JobData<'match.settled'>): Promise<void> {
  const { match, outcome, results } = settled;
  if (!outcome || match.visibility !== 'public' || new Set(usersOf(match)).size < 2) return;
  const webhooks = await listenersTo(accounts, 'results');
  if (webhooks.length === 0) return;
  const { id, game, mode, rated } = match;
  const seats = match.seats.map((occupant, seat) => ({
    userId: occupant.type === 'user' ? occupant.userId : null,
    bot: occupant.type === 'bot' ? occupant.bot : null,
    rank: outcome.ranks[seat] ?? match.seats.length,
    result: results[seat] ?? 'lost',
  }));
  const event: MatchEvent = { type: 'match.finished', match: { id, game, mode, rated, reason: outcome.reason }, seats };
  if (await publicPlayers(accounts.db, event)) await raise(accounts, webhooks, id, event);
}

/** A group's tournament is its own affair. */
export async function raiseTournament(accounts: Accounts, { stage, userIds, ...job }: TournamentJob): Promise<void> {
  const { groupIds, ...tournament } = job.tournament;
  if (groupIds.length > 0) return;
  const event = { type: `tournament.${stage}` as const, tournament, winnerIds: stage === 'finished' ? userIds : [] };
  await raise(accounts, await listenersTo(accounts, 'tournaments'), tournament.id, event);
}

export async function raiseAnnouncement(accounts: Accounts, id: string): Promise<void> {
  await raise(accounts, await listenersTo(accounts, 'announcements'), id, { type: 'announcement.created', id });
}

export function ping(accounts: Accounts, webhook: Webhook): Promise<void> {
  return raise(accounts, [webhook], randomUUID(), { type: 'ping' });
}

async function listenersTo(accounts: Accounts, topic: WebhookTopic): Promise<Webhook[]> {
  const listeners: Webhook[] = [];
  for (const webhook of await accounts.db.webhook.findMany({ where: { topics: { has: topic } } })) {
    if (await mayListen(accounts, webhook)) listeners.push(webhook);
  }
  return listeners;
}

async function raise({ db, kit }: Accounts, webhooks: Webhook[], about: string, event: WebhookEvent): Promise<void> {
  if (webhooks.length === 0) return;
  const delivery = { key: `${event.type} ${about}`, event: event as Prisma.InputJsonObject };
  await db.$transaction(async (tx) => {
    const data = webhooks.map(({ id }) => ({ ...delivery, webhookId: id }));
    const added = await tx.webhookDelivery.createManyAndReturn({ data, skipDuplicates: true });
    await addErrands(
      tx,
      added.map(({ id }) => ({ kind: 'webhook', refs: [id] })),
    );
  });
  wakeCouriers(kit, ['webhook']);
}
