'use client';

import clsx from 'clsx';
import { WifiOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { Avatar } from '../display/avatar';

interface PlayerPlateProps {
  name: string;
  rating?: number | null;
  bot?: boolean;
  /** It is this player's turn. */
  active?: boolean;
  away?: boolean;
  colour?: string;
  /** A second line: a score, captured pieces, tiles left. */
  detail?: ReactNode;
  className?: string;
  /** Shown at the far end: usually a Clock. */
  children?: ReactNode;
}

export function PlayerPlate(props: PlayerPlateProps): ReactElement {
  const { name, rating, bot, active, away, colour, detail, className, children } = props;
  const t = useTranslations('common');
  return (
    <div
      className={clsx(
        'flex min-w-0 items-center gap-2.5 rounded-2xl border bg-surface p-1.5 pr-2 text-ink transition',
        'in-match:h-11.5 in-match:shrink-0 in-match:gap-2 in-match:rounded-xl in-match:px-1 in-match:py-0',
        active && 'border-lamp ring-2 in-match:ring-1 ring-lamp',
        className,
      )}
    >
      <Avatar name={name} bot={bot} colour={colour} className={clsx('in-match:size-8', away && 'opacity-50')} />
      <div className="min-w-0 flex-1 leading-tight">
        <div className="flex items-center gap-1.5">
          <bdi className="truncate font-extrabold">{name}</bdi>
          {typeof rating === 'number' && <span className="text-muted text-sm tabular-nums">{Math.round(rating)}</span>}
          {away && <WifiOff role="img" aria-label={t('away')} className="size-4 shrink-0 text-danger" />}
          {active && <span className="sr-only">{t('toPlay')}</span>}
        </div>
        {detail && <div className="truncate text-muted text-sm in-match:text-xs">{detail}</div>}
      </div>
      {children}
    </div>
  );
}
