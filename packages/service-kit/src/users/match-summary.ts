import { type Header, type Occupant, usersOf } from '@ludoteca/engine';
import type { MatchSummary, SeatHolder } from '@ludoteca/protocol';
import type { Kit } from '../kit';
import type { UserCard } from './card';

type Summarised = Pick<Header, 'id' | 'game' | 'mode' | 'rated' | 'seats' | 'createdAt'>;

/** Logs hold only user ids, so a rename shows everywhere and a deleted account's matches stay whole. */
export async function summariseMatch({ signIns }: Kit, header: Summarised): Promise<MatchSummary> {
  const cards = await signIns.cards(usersOf(header));
  const { id, game, mode, rated, seats, createdAt } = header;
  return {
    id,
    game,
    mode,
    rated,
    seats: seats.map((seat) => holderOf(seat, cards)),
    createdAt: new Date(createdAt).toISOString(),
  };
}

function holderOf(occupant: Occupant, cards: ReadonlyMap<string, UserCard>): SeatHolder {
  if (occupant.type === 'bot') return { userId: null, name: occupant.bot, bot: occupant.bot, guest: false };
  const card = cards.get(occupant.userId);
  if (!card) return { userId: occupant.userId, name: 'Anonymous', bot: null, guest: true, deleted: true };
  const holder = { userId: occupant.userId, name: card.name, bot: null, guest: card.guest };
  return card.bot ? { ...holder, botAccount: true } : holder;
}
