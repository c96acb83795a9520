'use client';

import type { WebhookDelivery } from '@ludoteca/protocol';
import {
  Badge,
  Button,
  type Column,
  Loaded,
  Pager,
  RelativeTime,
  Table,
  type Tone,
  useAction,
  useClient,
  useCursorPages,
} from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

export const WEBHOOKS = ['admin', 'webhooks'];

const REFRESH_MS = 5000;
const TONES: Record<WebhookDelivery['status'], Tone> = {
  pending: 'warning',
  delivered: 'success',
  failed: 'danger',
  withheld: 'neutral',
};

export function DeliveryLog({ id }: { id: string }): ReactElement {
  const t = useTranslations('adminWebhooks.log');
  const { adminWebhooks } = useClient();
  const { query, paging } = useCursorPages(
    [...WEBHOOKS, id],
    (cursor) => adminWebhooks.deliveries({ id, cursor, limit: 10 }),
    { refetchInterval: REFRESH_MS },
  );
  const retry = useAction((delivery: string) => adminWebhooks.retry({ id: delivery }), { refresh: WEBHOOKS });

  const columns: Column<WebhookDelivery>[] = [
    { header: t('event'), cell: ({ type }) => <code className="wrap-anywhere text-sm">{type}</code> },
    { header: t('when'), cell: ({ createdAt }) => <RelativeTime date={createdAt} />, secondary: true },
    { header: t('attempts'), cell: ({ attempts }) => attempts, secondary: true },
    {
      header: t('status'),
      cell: ({ id: delivery, status, answer }) => (
        <span className="flex flex-wrap items-center gap-2">
          <Badge tone={TONES[status]}>{t(`statuses.${status}`)}</Badge>
          <code className="text-sm">{answer}</code>
          {status === 'failed' && (
            <Button variant="secondary" size="sm" disabled={retry.isPending} onClick={() => retry.mutate(delivery)}>
              {t('retry')}
            </Button>
          )}
        </span>
      ),
    },
  ];
  const empty = <p className="text-muted">{t('empty')}</p>;
  return (
    <>
      <Loaded query={query}>
        {({ deliveries }) => (
          <Table label={t('title')} rows={deliveries} rowKey={(row) => row.id} columns={columns} empty={empty} />
        )}
      </Loaded>
      <Pager {...paging} />
    </>
  );
}
