import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { OstrichView } from '../../rules';
import { PredictionRow } from './prediction';

/** Every prediction, and how its score adds up, best first. */
export function Scores({
  reveal,
  names,
}: {
  reveal: NonNullable<OstrichView['reveal']>;
  names: readonly string[];
}): ReactElement {
  const t = useTranslations('games.ostrich');
  const rows = reveal.scores.map((score, seat) => ({ ...score, seat })).sort((a, b) => b.total - a.total);
  return (
    <section
      aria-label={t('scores.label')}
      className="flex animate-rise flex-col gap-1 rounded-2xl border bg-surface p-1.5 lg:gap-3 lg:p-3"
    >
      {rows.map(({ seat, places, doubled, total }) => {
        const prediction = reveal.predictions[seat];
        return (
          <div key={seat} className="grid items-center gap-1 max-lg:grid-cols-[minmax(0,1fr)_12rem]">
            <div className="flex justify-between font-extrabold max-lg:flex-col max-lg:pl-1.5 max-lg:leading-tight lg:gap-2">
              <bdi className="truncate">{names[seat]}</bdi>
              <span className="shrink-0 text-accent-ink">{t('scores.total', { total })}</span>
            </div>
            {prediction && (
              <PredictionRow
                prediction={prediction}
                captions={[...places.map((points) => `+${points}`), doubled ? '×2' : '×1']}
              />
            )}
          </div>
        );
      })}
    </section>
  );
}
