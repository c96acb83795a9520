'use client';

import { Card } from '@ludoteca/ui';
import clsx from 'clsx';
import { Check, Flag, PartyPopper, Puzzle, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';

const MOODS = {
  asking: { Icon: Puzzle, medal: 'bg-cream/15 text-lamp' },
  right: { Icon: Check, medal: 'animate-pop bg-[#7fd39a] text-felt-deep' },
  solved: { Icon: PartyPopper, medal: 'animate-pop bg-lamp text-felt-deep' },
  wrong: { Icon: X, medal: 'animate-shake bg-[#ff9c8c] text-[#4a0f08]' },
  failed: { Icon: Flag, medal: 'bg-cream/15 text-cream' },
};
export type Mood = keyof typeof MOODS;

interface BannerProps {
  mood: Mood;
  /** The medal moves again whenever this changes. */
  beat?: number;
  text: ReactNode;
  /** Goes at the end of the heading's row. */
  figure?: ReactNode;
  /** What to press. */
  children: ReactNode;
}

/** How a puzzle stands. On an upright phone its height never changes, so that the board stays where it is. */
export function Banner({ mood, beat, text, figure, children }: BannerProps): ReactElement {
  const t = useTranslations('puzzles');
  const { Icon, medal } = MOODS[mood];
  return (
    <Card flush role="region" aria-label={t('panel')} className="shrink-0 text-ink lg:-order-1">
      <div className="felt flex upright:h-12 items-center gap-2.5 px-2.5 sideways:py-1 lg:min-h-24 lg:gap-3 lg:p-4">
        <span key={beat} className={clsx('grid size-9 shrink-0 place-items-center rounded-full lg:size-12', medal)}>
          <Icon className="size-5 lg:size-7" strokeWidth={2.5} />
        </span>
        <div role="status" className="min-w-0 flex-1">
          <h2 className="text-lamp text-lg leading-tight lg:text-2xl">{t(`moods.${mood}`)}</h2>
          <p className="upright:truncate text-xs lg:text-sm">{text}</p>
        </div>
        {figure}
      </div>
      <div className="flex items-center gap-1 p-1 lg:flex-wrap lg:gap-2 lg:p-3">{children}</div>
    </Card>
  );
}
