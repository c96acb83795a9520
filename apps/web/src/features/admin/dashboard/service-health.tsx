'use client';

import { type Api, type ReplyOf, SERVICES, type Service } from '@ludoteca/protocol';
import { Badge, RelativeTime, Section, Table } from '@ludoteca/ui';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

type Health = ReplyOf<Api['adminHealth']['health']>;

function Condition({ copies }: { copies: Health['processes'] }): ReactElement {
  const t = useTranslations('admin.dashboard');
  const failing = [...new Set(copies.flatMap((copy) => copy.failing))];
  if (copies.length === 0) return <Badge tone="danger">{t('down')}</Badge>;
  if (failing.length > 0) return <Badge tone="warning">{t('failing', { checks: failing.join(', ') })}</Badge>;
  return <Badge tone="success">{t('healthy')}</Badge>;
}

export function ServiceHealth({ processes, queues }: Health): ReactElement {
  const t = useTranslations('admin.dashboard');
  const format = useFormatter();
  const rowFor = (service: Service) => {
    const copies = processes.filter((process) => process.service === service);
    return {
      service,
      copies,
      megabytes: Math.round(copies.reduce((sum, copy) => sum + copy.memoryBytes, 0) / 1e6),
      lastStart: copies
        .map((copy) => copy.startedAt)
        .sort()
        .at(-1),
      jobs: queues.find((queue) => queue.service === service),
    };
  };
  return (
    <Section title={t('services')}>
      <Table
        label={t('services')}
        rows={SERVICES.map(rowFor)}
        rowKey={({ service }) => service}
        columns={[
          { header: t('service'), className: 'font-bold', cell: ({ service }) => service },
          { header: t('condition'), cell: ({ copies }) => <Condition copies={copies} /> },
          { header: t('copies'), align: 'right', secondary: true, cell: ({ copies }) => copies.length },
          {
            header: t('memory'),
            align: 'right',
            secondary: true,
            cell: ({ megabytes }) => format.number(megabytes, { style: 'unit', unit: 'megabyte' }),
          },
          {
            header: t('lastStart'),
            align: 'right',
            secondary: true,
            cell: ({ lastStart }) => lastStart && <RelativeTime date={lastStart} />,
          },
          { header: t('jobsWaiting'), align: 'right', secondary: true, cell: ({ jobs }) => jobs?.waiting ?? '–' },
          {
            header: t('jobsFailed'),
            align: 'right',
            cell: ({ jobs }) => (jobs?.failed ? <Badge tone="danger">{jobs.failed}</Badge> : (jobs?.failed ?? '–')),
          },
        ]}
      />
    </Section>
  );
}
