import type { Player } from './club-access';
import { eventually } from './matches';

/** Seats the players, in this order, at a table for the Submarine Race, and gives the match that it starts. */
export async function startRace([host, ...guests]: [Player, ...Player[]], course: string): Promise<string> {
  const { id } = await host.client.tables.create({
    name: 'Regatta',
    game: 'submarine',
    options: { course },
    seats: [{ type: 'me' }, ...guests.map(() => ({ type: 'open' as const }))],
    visibility: 'private',
    seatOrder: 'listed',
  });
  for (const { client } of guests) await client.tables.join({ id });
  for (const { client } of [host, ...guests]) await client.tables.ready({ id, ready: true });
  await host.client.tables.start({ id });
  const matchId = await eventually(async () => (await host.client.tables.get({ id })).matchId ?? undefined);
  await eventually(async () => (await host.client.matches.unfinished()).matches.some((match) => match.id === matchId));
  return matchId;
}
