'use client';

import type { FailedJob } from '@ludoteca/protocol';
import { Button, Empty, Loaded, Page, RelativeTime, Table, useAction, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, RotateCw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

const queryKey = ['failed-jobs'];

function Retry({ job: { service, id } }: { job: FailedJob }): ReactElement {
  const t = useTranslations('admin.jobs');
  const client = useClient();
  const retry = useAction(() => client.adminHealth.retryJob({ service, id }), {
    done: t('retried'),
    refresh: queryKey,
  });
  return (
    <Button variant="secondary" size="sm" icon={<RotateCw />} loading={retry.isPending} onClick={() => retry.mutate()}>
      {t('retry')}
    </Button>
  );
}

export function FailedJobsPage(): ReactElement {
  const t = useTranslations('admin');
  const client = useClient();
  const query = useQuery({ queryKey, queryFn: () => client.adminHealth.failedJobs(), refetchInterval: 10_000 });
  return (
    <Page title={t('sections.jobs')} lead={t('jobs.lead')}>
      <Loaded query={query}>
        {({ jobs }) => (
          <Table
            label={t('sections.jobs')}
            rows={jobs}
            rowKey={({ service, id }) => `${service}/${id}`}
            empty={<Empty icon={<CircleCheck className="text-success" />} title={t('jobs.empty')} />}
            columns={[
              {
                header: t('jobs.job'),
                className: 'sm:whitespace-nowrap',
                cell: ({ name, service, attempts }) => (
                  <>
                    <strong className="block">{name}</strong>
                    <span className="text-muted text-sm">
                      {service} · {t('jobs.attempts', { attempts })}
                    </span>
                  </>
                ),
              },
              { header: t('jobs.error'), cell: ({ error }) => <code className="wrap-anywhere text-sm">{error}</code> },
              {
                header: t('jobs.failedAt'),
                className: 'whitespace-nowrap',
                secondary: true,
                cell: ({ failedAt }) => <RelativeTime date={failedAt} />,
              },
              { header: t('actions'), align: 'right', cell: (job) => <Retry job={job} /> },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
