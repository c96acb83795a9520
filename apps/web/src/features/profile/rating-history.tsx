'use client';

import type { RatingCorrection } from '@ludoteca/protocol';
import { Card, Loaded, Section, Select, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useGameText } from '../games/game-text';
import { gameStyle } from '../games/look';
import { TimeChart } from '../stats/time-chart';

interface Ladder {
  game: string;
  mode: string;
}

export function RatingHistory({ name, ladders }: { name: string; ladders: [Ladder, ...Ladder[]] }): ReactElement {
  const t = useTranslations('profile');
  const client = useClient();
  const text = useGameText();
  const [chosen, setChosen] = useState(0);
  const { game, mode } = ladders[chosen] ?? ladders[0];
  const query = useQuery({
    queryKey: ['rating-history', name, game, mode],
    queryFn: () => client.stats.ratingHistory({ name, game, mode }),
  });
  const picker = (
    <Select aria-label={t('ladder')} value={chosen} onChange={({ target }) => setChosen(Number(target.value))}>
      {ladders.map((ladder, at) => (
        <option key={`${ladder.game}.${ladder.mode}`} value={at}>
          {text.gameAndMode(ladder)}
        </option>
      ))}
    </Select>
  );
  return (
    <Section title={t('ratingHistory')} actions={picker}>
      <Card style={gameStyle(game)} className="min-h-64">
        <Loaded query={query}>
          {({ history, corrections }) => (
            <>
              <TimeChart
                fitted
                shape="area"
                unit="date"
                label={t('ratingHistory')}
                points={history}
                at={({ at }) => at}
                series={[{ name: t('rating'), value: ({ rating }) => rating }]}
              />
              <Corrections corrections={corrections} />
            </>
          )}
        </Loaded>
      </Card>
    </Section>
  );
}

function Corrections({ corrections }: { corrections: readonly RatingCorrection[] }): ReactElement | null {
  const t = useTranslations('profile');
  const format = useFormatter();
  if (corrections.length === 0) return null;
  return (
    <ul
      aria-label={t('corrections')}
      className="mt-3 max-h-40 space-y-1 overflow-y-auto border-t pt-3 text-muted text-sm"
    >
      {corrections.toReversed().map(({ at, matchId, before, after }) => (
        <li key={matchId}>
          {t.rich('correction', {
            date: format.dateTime(new Date(at), { dateStyle: 'medium' }),
            before,
            after,
            link: (words) => (
              <Link href={`/replays/${matchId}`} prefetch={false} className="link">
                {words}
              </Link>
            ),
          })}
        </li>
      ))}
    </ul>
  );
}
