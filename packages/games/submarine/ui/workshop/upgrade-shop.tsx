import { TICKS_PER_SECOND } from '@ludoteca/engine';
import type { Shop } from '@ludoteca/protocol';
import { Button, Card, IconButton, useAction, useClient } from '@ludoteca/ui';
import { playEffect } from '@ludoteca/ui/game';
import { useQueryClient } from '@tanstack/react-query';
import { Minus, Plus, ShoppingBasket } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  byUpgrade,
  goodId,
  HULL_POINT,
  MAX_LEVEL,
  MODELS,
  type Model,
  PRICES,
  specsOf,
  UPGRADES,
} from '../../rules/craft';
import { EFFECTS } from '../race/sounds';
import { GAME, useText } from '../text';
import { type Basket, linesOf } from './basket';
import { ownedLevels, SHOP_KEY } from './garage';
import { Pips } from './model-picker';

/** What to divide each figure by, so that the stock Ictíneo reads 100, oxygen reads in seconds, and cargo in coins. */
const SCALES = { speed: 15, acceleration: 0.6, hull: HULL_POINT, oxygen: TICKS_PER_SECOND, cargo: 1 };

export function UpgradeShop({ model, shop }: { model: Model; shop: Shop }): ReactElement {
  const t = useText();
  const [basket, setBasket] = useState<Basket>({});
  const owned = ownedLevels(shop, model);
  const wanted = byUpgrade((upgrade) => Math.max(owned[upgrade], basket[goodId(model, upgrade)] ?? 0));
  const [before, after] = [specsOf(model, owned), specsOf(model, wanted)];

  return (
    <div className="space-y-3">
      <Card flush className="divide-y">
        {UPGRADES.map((upgrade) => {
          const name = t(`specs.${upgrade}`);
          const price = PRICES[upgrade][wanted[upgrade]];
          const figure = (value: number) => t(`figures.${upgrade}`, { value: Math.round(value / SCALES[upgrade]) });
          const step = (by: number) => () => setBasket({ ...basket, [goodId(model, upgrade)]: wanted[upgrade] + by });
          return (
            <div key={upgrade} className="flex items-center gap-2 px-4 py-2.5">
              <div className="min-w-0 flex-1 space-y-1">
                <p className="font-bold leading-tight">
                  {name}{' '}
                  <span className="whitespace-nowrap font-medium text-muted">
                    {figure(before[upgrade])}
                    {wanted[upgrade] > owned[upgrade] && (
                      <strong className="text-accent-ink"> → {figure(after[upgrade])}</strong>
                    )}
                  </span>
                </p>
                <Pips owned={owned[upgrade]} wanted={wanted[upgrade]} of={MAX_LEVEL} />
              </div>
              <span className="text-right text-muted text-sm">
                {price === undefined ? t('workshop.top') : t('workshop.price', { price })}
              </span>
              <IconButton
                variant="secondary"
                label={t('workshop.less', { name })}
                icon={<Minus />}
                disabled={wanted[upgrade] === owned[upgrade]}
                onClick={step(-1)}
              />
              <IconButton
                variant="secondary"
                label={t('workshop.more', { name })}
                icon={<Plus />}
                disabled={price === undefined}
                onClick={step(1)}
              />
            </div>
          );
        })}
      </Card>
      <Checkout basket={basket} shop={shop} onEmpty={() => setBasket({})} />
    </div>
  );
}

const GOODS = new Map(
  MODELS.flatMap((model) => UPGRADES.map((upgrade) => [goodId(model, upgrade), { model, upgrade }])),
);

function Checkout({ basket, shop, onEmpty }: { basket: Basket; shop: Shop; onEmpty(): void }): ReactElement {
  const t = useText();
  const [client, queries] = [useClient(), useQueryClient()];
  const lines = linesOf(basket, shop);
  const total = lines.reduce((sum, { price }) => sum + price, 0);
  const left = shop.points.spendable - total;
  const buy = useAction(
    () =>
      client.shop
        .buy({ game: GAME, basket: Object.fromEntries(lines.map(({ id, to }) => [id, to])) })
        // A refusal too is news: another tab has spent the points.
        .finally(() => queries.invalidateQueries({ queryKey: SHOP_KEY })),
    {
      done: t('workshop.fitted'),
      onSuccess() {
        playEffect(EFFECTS.banked);
        onEmpty();
      },
    },
  );
  const row = (label: string, value: string | number) => (
    <div key={label} className="flex justify-between gap-3">
      <dt>{label}</dt>
      <dd className="font-bold tabular-nums">{value}</dd>
    </div>
  );

  return (
    <Card role="group" aria-label={t('workshop.basket')} className="space-y-3">
      <h3 className="flex items-center gap-2 text-lg">
        <ShoppingBasket className="size-5" />
        {t('workshop.basket')}
      </h3>
      <dl className="space-y-1 [&>:last-child]:border-t [&>:last-child]:pt-1">
        {row(t('workshop.before'), shop.points.spendable)}
        {lines.map(({ id, to, price }) => {
          const good = GOODS.get(id);
          const label =
            good &&
            t('workshop.line', { model: t(`models.${good.model}.name`), upgrade: t(`specs.${good.upgrade}`), to });
          return row(label ?? id, `−${price}`);
        })}
        {row(t('workshop.after'), left < 0 ? `−${-left}` : left)}
      </dl>
      <p aria-live="polite" className={left < 0 ? 'font-bold text-danger text-sm' : 'text-muted text-sm'}>
        {left < 0 ? t('workshop.short', { points: -left }) : t('workshop.nothingSpent')}
      </p>
      <div className="flex flex-wrap justify-end gap-2">
        <Button variant="ghost" disabled={lines.length === 0} onClick={onEmpty}>
          {t('workshop.empty')}
        </Button>
        <Button
          variant="accent"
          disabled={lines.length === 0 || left < 0}
          loading={buy.isPending}
          onClick={() => buy.mutate()}
        >
          {t('workshop.buy')}
        </Button>
      </div>
    </Card>
  );
}
