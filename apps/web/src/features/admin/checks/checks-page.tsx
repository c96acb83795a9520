'use client';

import type { Check } from '@ludoteca/protocol';
import { Badge, Button, Loaded, Page, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Row, Rows } from '../../settings/row';
import { useFindingText } from './finding';

/** A second factor's code lasts this long. */
const MOST_SKEW_MS = 30_000;

/** The reader's device is the one clock in sight that does not share the server's machine. */
function againstOurClock(check: Check, skewMs: number): Check {
  if (check.id !== 'clock' || !check.ok || skewMs <= MOST_SKEW_MS) return check;
  return { ...check, ok: false, finding: 'clock-device', values: { seconds: Math.round(skewMs / 1000) } };
}

export function ChecksPage(): ReactElement {
  const t = useTranslations('adminChecks');
  const client = useClient();
  const textOf = useFindingText();
  const query = useQuery({
    queryKey: ['checks'],
    async queryFn() {
      const askedAt = Date.now();
      const { checks, checkedAt } = await client.adminChecks.all({});
      const skewMs = Math.max(askedAt - Date.parse(checkedAt), Date.parse(checkedAt) - Date.now());
      return { checkedAt, checks: checks.map((check) => againstOurClock(check, skewMs)) };
    },
    gcTime: 0,
    // Each run signs in to the mail server.
    refetchOnWindowFocus: false,
  });
  const again = (
    <Button variant="secondary" icon={<RotateCw />} loading={query.isFetching} onClick={() => query.refetch()}>
      {t('again')}
    </Button>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={again} className="*:max-w-3xl">
      <Loaded query={query}>
        {({ checks, checkedAt }) => (
          <Rows>
            {checks.map((check) => (
              <Row key={check.id} title={t(`names.${check.id}`)} text={textOf(check, checkedAt)}>
                <Badge tone={check.ok ? 'success' : 'danger'}>{t(check.ok ? 'fine' : 'mend')}</Badge>
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Page>
  );
}
