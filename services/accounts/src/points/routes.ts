import type { Game } from '@ludoteca/engine';
import { api, internal } from '@ludoteca/protocol';
import { type App, notFound, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { findSave } from '../saves/saves';
import { getUser } from '../users/rows';
import { readLedger } from './ledger';
import { buy, ownedLevels, readShop } from './shop';

export function servePoints(app: App, { db, catalog }: Accounts): void {
  function gameOf(id: string): Game {
    const game = catalog.get(id)?.game;
    if (!game) throw notFound('game');
    return game;
  }

  serve(app, api.points.get, async ({ caller }) => {
    const { spendable, lifetime } = await getUser(db, caller.id);
    return { spendable, lifetime };
  });
  serve(app, api.points.ledger, ({ caller, query }) => readLedger(db, caller.id, query));
  serve(app, api.shop.get, ({ caller, params }) => readShop(db, caller.id, gameOf(params.game)));
  serve(app, api.shop.buy, ({ caller, params, body }) => buy(db, caller.id, gameOf(params.game), body.basket));

  serve(app, internal.holdings, async ({ params: { userId, game } }) => {
    const [goods, save] = await Promise.all([
      ownedLevels(db, userId, game),
      findSave(db, { userId, game, slot: 'loadout' }),
    ]);
    return { goods, save: save && JSON.parse(save.data) };
  });
}
