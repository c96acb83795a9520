'use client';

import { RelativeTime } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { GameCover, gameStyle } from '../games/look';

interface OfferCardProps {
  game: string;
  title: string;
  terms: readonly (string | false | undefined)[];
  lapsesAt?: string;
  /** What can be done about it. */
  children: ReactNode;
}

/** Something that may become a match. */
export function OfferCard({ game, title, terms, lapsesAt, children }: OfferCardProps): ReactElement {
  const t = useTranslations('overDays');
  return (
    <section
      aria-label={title}
      style={gameStyle(game)}
      className="flex animate-rise overflow-hidden rounded-2xl border bg-raised shadow-lifted"
    >
      <GameCover game={game} className="w-16 border-accent border-r-4" />
      <div className="flex min-w-0 flex-1 flex-col p-3">
        <p className="wrap-anywhere font-extrabold leading-tight">{title}</p>
        <p className="wrap-anywhere text-muted text-sm">{terms.filter(Boolean).join(' · ')}</p>
        {lapsesAt && (
          <p className="text-muted text-sm">{t.rich('lapses', { when: () => <RelativeTime date={lapsesAt} /> })}</p>
        )}
        <div className="mt-auto flex gap-2 pt-2 *:flex-1">{children}</div>
      </div>
    </section>
  );
}
