import { ButtonLink } from '@ludoteca/ui';
import type { ReactElement, ReactNode } from 'react';
import { Shapes } from '../art/figures';
import { COIN } from '../art/things';
import { GAME, useText } from '../text';
import { useShop } from '../workshop/garage';

const PAGES = ['workshop', 'trials', 'expeditions', 'monturiol'] as const;

/** The frame of each of the game's pages: the way to the others, and the player's points. */
export function Dock({ page, children }: { page: (typeof PAGES)[number]; children: ReactNode }): ReactElement {
  const t = useText();
  return (
    <div className="mx-auto w-full max-w-6xl space-y-6 px-4 py-5 sm:px-6">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <nav aria-label={t('name')} className="flex flex-wrap gap-1 max-sm:grid max-sm:w-full max-sm:grid-cols-2">
          {PAGES.map((id) => (
            <ButtonLink
              key={id}
              size="sm"
              href={`/games/${GAME}/${id}`}
              variant={id === page ? 'accent' : 'ghost'}
              aria-current={id === page ? 'page' : undefined}
            >
              {t(`pages.${id}.title`)}
            </ButtonLink>
          ))}
        </nav>
        <Purse />
      </div>
      {children}
    </div>
  );
}

export function Purse(): ReactNode {
  const t = useText();
  const points = useShop().data?.points;
  if (!points) return null;
  return (
    <p className="flex flex-wrap items-center gap-x-2">
      <svg aria-hidden viewBox="-17 -17 34 34" className="size-6">
        <Shapes shapes={COIN} />
      </svg>
      <strong>{t('workshop.spendable', { points: points.spendable })}</strong>
      <span className="text-muted text-sm">{t('workshop.lifetime', { points: points.lifetime })}</span>
    </p>
  );
}
