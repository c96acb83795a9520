'use client';

import { type Api, type ReplyOf, SERVICES, type Service } from '@ludoteca/protocol';
import { Badge, RelativeTime, Section, Table } from '@ludoteca/ui';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

type Health = ReplyOf<Api['adminHealth']['health']>;

function Condition({ copies }: { copies: Health['processes'] | undefined }): ReactElement {
  const t = useTranslations('admin.dashboard');
  if (!copies) return <Badge tone="warning">{t('unknown')}</Badge>;
  const failing = [...new Set(copies.flatMap((copy) => copy.failing))];
  if (copies.length === 0) return <Badge tone="danger">{t('down')}</Badge>;
  if (failing.length > 0) return <Badge tone="warning">{t('failing', { checks: failing.join(', ') })}</Badge>;
  return <Badge tone="success">{t('healthy')}</Badge>;
}

/** Stats gathers every service's report, so while it does not answer nothing is known of any. */
export function ServiceHealth({ health }: { health: Health | undefined }): ReactElement {
  const t = useTranslations('admin.dashboard');
  const format = useFormatter();
  const { processes = [], queues = [] } = health ?? {};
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
      {!health && <p className="text-muted">{t('noReports')}</p>}
      <Table
        label={t('services')}
        rows={SERVICES.map(rowFor)}
        rowKey={({ service }) => service}
        columns={[
          { header: t('service'), className: 'font-bold', cell: ({ service }) => service },
          { header: t('condition'), cell: ({ copies }) => <Condition copies={health && copies} /> },
          {
            header: t('copies'),
            align: 'right',
            secondary: true,
            cell: ({ copies }) => (health ? copies.length : '–'),
          },
          {
            header: t('memory'),
            align: 'right',
            secondary: true,
            cell: ({ megabytes }) => (health ? format.number(megabytes, { style: 'unit', unit: 'megabyte' }) : '–'),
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
