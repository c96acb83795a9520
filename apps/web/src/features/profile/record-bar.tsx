'use client';

import type { Counts } from '@ludoteca/protocol';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

const parts = [
  { result: 'won', fill: 'bg-[#3d9474]' },
  { result: 'drawn', fill: 'bg-lamp' },
  { result: 'lost', fill: 'bg-[#c9553f]' },
  { result: 'abandoned', fill: 'bg-edge' },
] as const;

/** Won, drawn, lost and abandoned, as a bar and as counts with percentages. */
export function RecordBar({ label, counts }: { label: string; counts: Counts }): ReactElement | null {
  const t = useTranslations('profile');
  const format = useFormatter();
  if (counts.played === 0) return null;
  return (
    <section aria-label={label} className="space-y-2">
      <p className="flex justify-between gap-3 font-bold">
        {label} <span className="text-muted">{t('played', { count: counts.played })}</span>
      </p>
      <div className="flex h-2.5 gap-0.5 overflow-hidden rounded-full">
        {parts.map(
          ({ result, fill }) =>
            counts[result] > 0 && <span key={result} className={fill} style={{ flexGrow: counts[result] }} />,
        )}
      </div>
      <dl className="flex flex-wrap justify-between gap-x-3 text-sm">
        {parts.map(({ result, fill }) => (
          <div key={result}>
            <dt className="flex items-center gap-1 text-muted">
              <span className={clsx('size-2 rounded-full', fill)} />
              {t(`counts.${result}`)}
            </dt>
            <dd className="tabular-nums">
              <strong>{format.number(counts[result])}</strong> ·{' '}
              {format.number(counts[result] / counts.played, { style: 'percent' })}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
