'use client';

import type { Api, LobbyOverview, ReplyOf } from '@ludoteca/protocol';
import { formatDuration, Section, Table } from '@ludoteca/ui';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../../games/game-text';

type Activity = ReplyOf<Api['adminHealth']['activity']>;

/** The share of finished matches that somebody left, if any have finished. */
export function abandonRate(rows: readonly { finished: number; abandoned: number }[]): number | undefined {
  const total = (field: 'finished' | 'abandoned'): number => rows.reduce((sum, row) => sum + row[field], 0);
  return total('finished') > 0 ? total('abandoned') / total('finished') : undefined;
}

export function QueuesTable({ queues }: Pick<LobbyOverview, 'queues'>): ReactElement {
  const t = useTranslations('admin.dashboard');
  const text = useGameText();
  return (
    <Section title={t('queues')}>
      <Table
        label={t('queues')}
        rows={queues}
        rowKey={({ game, mode }) => `${game}.${mode}`}
        empty={<p className="text-muted">{t('noQueues')}</p>}
        columns={[
          { header: t('queue'), className: 'font-bold', cell: text.gameAndMode },
          { header: t('waiting'), align: 'right', cell: ({ waiting }) => waiting },
          {
            header: t('longestWait'),
            align: 'right',
            secondary: true,
            cell: ({ longestWaitMs }) => formatDuration(longestWaitMs),
          },
          { header: t('matched'), align: 'right', secondary: true, cell: ({ matched }) => matched },
          {
            header: t('medianWait'),
            align: 'right',
            cell: ({ medianWaitMs }) => (medianWaitMs === null ? '–' : formatDuration(medianWaitMs, 1)),
          },
        ]}
      />
    </Section>
  );
}

export function GamesTable({ games }: Pick<Activity, 'games'>): ReactElement {
  const t = useTranslations('admin.dashboard');
  const format = useFormatter();
  const text = useGameText();
  return (
    <Section title={t('byGame')}>
      <Table
        label={t('byGame')}
        rows={games}
        rowKey={({ game }) => game}
        empty={<p className="text-muted">{t('noMatches')}</p>}
        columns={[
          { header: t('game'), className: 'font-bold', cell: ({ game }) => text.name(game) },
          { header: t('finished'), align: 'right', cell: ({ finished }) => format.number(finished) },
          {
            header: t('abandonRate'),
            align: 'right',
            cell: (row) => format.number(abandonRate([row]) ?? 0, { style: 'percent' }),
          },
          { header: t('aborted'), align: 'right', secondary: true, cell: ({ aborted }) => format.number(aborted) },
        ]}
      />
    </Section>
  );
}
