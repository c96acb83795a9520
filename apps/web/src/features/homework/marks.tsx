'use client';

import { HOMEWORK_MARKS, type Homework, type HomeworkMark } from '@ludoteca/protocol';
import clsx from 'clsx';
import { Check, Clock, Ellipsis, type LucideIcon, Minus, RotateCcw, X } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

type Marking = Homework['marks'][number];

const LOOKS: Record<HomeworkMark, { Icon: LucideIcon; colours: string }> = {
  untried: { Icon: Minus, colours: 'bg-sunken text-muted' },
  started: { Icon: Ellipsis, colours: 'bg-sunken text-ink' },
  solved: { Icon: Check, colours: 'bg-success text-surface' },
  corrected: { Icon: RotateCcw, colours: 'bg-warning/20 text-warning' },
  failed: { Icon: X, colours: 'bg-danger/15 text-danger' },
};

export function countOf(marks: readonly (Marking | undefined)[], wanted: HomeworkMark): number {
  return marks.filter((each) => each?.mark === wanted).length;
}

export function Mark({ mark, late }: Marking): ReactElement {
  const t = useTranslations('homework');
  const { Icon, colours } = LOOKS[mark];
  const label = [t(`marks.${mark}`), late && t('late')].filter(Boolean).join(' · ');
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={clsx('relative inline-grid size-7 shrink-0 place-items-center rounded-lg align-middle', colours)}
    >
      <Icon className="size-4" strokeWidth={3} />
      {late && <Clock className="absolute -top-1 -right-1 size-3.5 rounded-full bg-surface text-ink" />}
    </span>
  );
}

export function MarkLegend(): ReactElement {
  const t = useTranslations('homework');
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-2 text-muted text-sm *:flex *:items-center *:gap-1.5">
      {HOMEWORK_MARKS.map((mark) => (
        <li key={mark}>
          <span aria-hidden>
            <Mark mark={mark} late={false} />
          </span>
          {t(`marks.${mark}`)}
        </li>
      ))}
      <li>
        <Clock className="size-4 text-ink" />
        {t('late')}
      </li>
    </ul>
  );
}

/** A link to each puzzle of the homework that the page shows, with the pupil's mark for it. */
export function PuzzleLinks({ marks, current }: { marks: readonly Marking[]; current?: number }): ReactElement {
  const t = useTranslations('homework');
  return (
    <ol aria-label={t('puzzles')} className="grid shrink-0 grid-cols-[repeat(auto-fill,minmax(3.5rem,1fr))] gap-1.5">
      {[...marks.entries()].map(([at, mark]) => (
        <li key={at} className="grid">
          <Link
            href={puzzleLink(at)}
            prefetch={false}
            aria-current={at === current ? 'step' : undefined}
            className="flex flex-col items-center gap-0.5 rounded-xl border bg-surface pt-1 pb-2 font-extrabold text-ink transition hover:border-edge aria-[current]:border-accent aria-[current]:bg-accent-soft"
          >
            {at + 1}
            <Mark {...mark} />
          </Link>
        </li>
      ))}
    </ol>
  );
}

/** The address counts puzzles from 1, as the page does. */
export function puzzleLink(at: number): string {
  return `?puzzle=${at + 1}`;
}
