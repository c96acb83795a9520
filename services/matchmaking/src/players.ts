import { type LobbyPlayer, Problem } from '@ludoteca/protocol';
import { type Kit, limitRate, notFound } from '@ludoteca/service-kit';
import type { LobbyKit } from './config';

export function playerOf({ id, name, guest, bot }: LobbyPlayer): LobbyPlayer {
  return { id, name, guest, bot };
}

/** By id, under their present names. Deleted users are missing. */
export async function findPlayers(kit: Kit, ids: readonly (string | null)[]): Promise<Map<string, LobbyPlayer>> {
  const cards = await kit.signIns.cards([...new Set(ids)].filter((id) => id !== null));
  return new Map([...cards].map(([id, card]) => [id, playerOf(card)]));
}

export async function getPlayer(kit: Kit, id: string): Promise<LobbyPlayer> {
  const player = (await findPlayers(kit, [id])).get(id);
  if (!player) throw notFound('player');
  return player;
}

export function ensureSomeoneElse(callerId: string, userId: string): void {
  if (userId === callerId) throw new Problem(422, 'yourself', 'Choose someone other than yourself.');
}

/** One allowance for all the small things that a player does which others are told about. */
export function limitRequests({ redis, config }: LobbyKit, userId: string): Promise<void> {
  return limitRate(redis, userId, {
    max: config.LUDOTECA_LOBBY_REQUESTS_PER_MINUTE,
    perSeconds: 60,
    of: 'lobby requests',
  });
}
