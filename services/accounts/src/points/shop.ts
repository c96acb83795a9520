import type { Database, Transaction } from '@ludoteca/db';
import type { Game } from '@ludoteca/engine';
import { Problem, type Shop } from '@ludoteca/protocol';
import { getUser, lockUser } from '../users/rows';
import { post } from './ledger';

type Levels = Record<string, number>;

export async function ownedLevels(db: Transaction, userId: string, game: string): Promise<Levels> {
  const owned = await db.ownedGood.findMany({ where: { userId, game } });
  return Object.fromEntries(owned.map(({ good, level }) => [good, level]));
}

export async function readShop(db: Transaction, userId: string, game: Game): Promise<Shop> {
  const { spendable, lifetime } = await getUser(db, userId);
  const levels = await ownedLevels(db, userId, game.id);
  return {
    points: { spendable, lifetime },
    goods: (game.goods ?? []).map(({ id, prices }) => ({ id, prices: [...prices], level: levels[id] ?? 0 })),
  };
}

/** Levels that are owned already cost nothing, so sending a basket twice buys it once. */
export function buy(db: Database, userId: string, game: Game, basket: Levels): Promise<Shop> {
  return db.$transaction(async (tx) => {
    const user = await lockUser(tx, userId);
    const owned = await ownedLevels(tx, userId, game.id);
    const items = Object.entries(basket)
      .map(([good, level]) => ({ good, level, price: priceOf(game, good, owned[good] ?? 0, level) }))
      .filter(({ good, level }) => level > (owned[good] ?? 0));
    if (items.length > 0) {
      const total = items.reduce((sum, { price }) => sum + price, 0);
      await post(tx, user, { kind: 'purchase', amount: -total, earned: 0, game: game.id });
    }
    for (const { good, level } of items) {
      const key = { userId, game: game.id, good };
      await tx.ownedGood.upsert({ where: { userId_game_good: key }, create: { ...key, level }, update: { level } });
    }
    return readShop(tx, userId, game);
  });
}

function priceOf(game: Game, goodId: string, from: number, to: number): number {
  const prices = game.goods?.find(({ id }) => id === goodId)?.prices ?? [];
  if (to > prices.length) throw new Problem(400, 'no-such-good', `This shop sells no level ${to} of ${goodId}.`);
  return prices.slice(from, to).reduce((sum, price) => sum + price, 0);
}
