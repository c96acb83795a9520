import { setTimeout as sleep } from 'node:timers/promises';
import { newId, Problem } from '@ludoteca/client';
import type { GameInfo, Match } from '@ludoteca/protocol';
import type { Player } from './club-access';

const PATIENCE_MS = 60_000;

/** Asks until the answer is there, sitting out any restart. For code that also runs outside vitest. */
export async function eventually<T>(ask: () => Promise<T | undefined | false>, patienceMs = PATIENCE_MS): Promise<T> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const answer = await ask().catch((error: unknown) => {
      if (!(error instanceof Problem && error.isTemporary)) throw error;
    });
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Still waiting after ${patienceMs} ms for ${ask}`);
    await sleep(100);
  }
}

/** A match of the game's weakest bot, with the player in its last seat if `seated`. */
export async function startBotMatch(player: Player, game: GameInfo, { seated }: { seated: boolean }): Promise<string> {
  const bot = { type: 'bot', bot: game.bots[0]?.id ?? game.defaultBot } as const;
  const others = Array.from({ length: Math.max(2, game.seats.min) - 1 }, () => bot);
  const { id } = await player.client.matches.create({
    game: game.id,
    seats: [...others, seated ? { type: 'me' } : bot],
  });
  return id;
}

/** Queues the players, and gives their match with the players in seat order. */
export async function meetInQueue(
  players: Player[],
  game: string,
  mode: string,
): Promise<{ id: string; seated: Player[] }> {
  for (const { client } of players) await client.queue.join({ game, mode });
  const { client } = players[0] as Player;
  const id = await eventually(() =>
    client.queue.status().then((ticket) => ticket.status === 'matched' && ticket.matchId),
  );
  const { seats } = await eventually(() => client.matches.get({ id }));
  return { id, seated: seats.flatMap(({ userId }) => players.filter((player) => player.id === userId)) };
}

/** Plays an action over HTTP, retrying under one id while the match is between nodes. */
export async function act({ client }: Player, matchId: string, action: unknown): Promise<Match> {
  const id = newId();
  await eventually(() => client.matches.act({ matchId, id, action }));
  return eventually(() => client.matches.get({ id: matchId }));
}

/** Plays chess moves in UCI, White first. */
export async function playMoves(matchId: string, seated: Player[], moves: string): Promise<void> {
  for (const [ply, uci] of moves.split(' ').entries())
    await act(seated[ply % 2] as Player, matchId, { type: 'move', uci });
}

/** Seats the players at a table in this order, and gives the match that it starts. */
export async function meetAtTable(
  [host, ...guests]: [Player, ...Player[]],
  game: string,
  options: unknown = {},
  visibility: 'public' | 'private' = 'private',
): Promise<string> {
  const seats = [{ type: 'me' as const }, ...guests.map(() => ({ type: 'open' as const }))];
  const { id } = await host.client.tables.create({
    name: 'Test table',
    game,
    options,
    seats,
    visibility,
    seatOrder: 'listed',
  });
  for (const { client } of guests) await client.tables.join({ id });
  for (const { client } of [host, ...guests]) await client.tables.ready({ id, ready: true });
  await host.client.tables.start({ id });
  const matchId = await eventually(async () => (await host.client.tables.get({ id })).matchId ?? undefined);
  await eventually(async () => (await host.client.matches.unfinished()).matches.some((match) => match.id === matchId));
  return matchId;
}
