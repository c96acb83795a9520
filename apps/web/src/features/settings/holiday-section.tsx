'use client';

import type { Holiday } from '@ludoteca/protocol';
import { Button, Choices, confirm, Loaded, Section, Select, useAction, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { range } from '../games/seating';
import { Row, Rows } from './row';

const HOLIDAY = ['holiday'];
const DAY_MS = 24 * 60 * 60 * 1000;

export function HolidaySection(): ReactElement {
  const t = useTranslations('overDays.holiday');
  const client = useClient();
  const query = useQuery({ queryKey: HOLIDAY, queryFn: () => client.holiday.get() });
  return (
    <Section title={t('title')} lead={t('lead')}>
      <Loaded query={query}>{(holiday) => <Allowance key={holiday.daysLeft} {...holiday} />}</Loaded>
    </Section>
  );
}

function Allowance({ until, daysLeft }: Holiday): ReactElement {
  const t = useTranslations('overDays.holiday');
  const format = useFormatter();
  const client = useClient();
  const [count, setCount] = useState(1);
  const take = useAction(
    async () => {
      if (!(await confirm({ title: t('question', { count }), body: t('warning'), action: t('confirm') }))) return;
      const running = until ? Math.max(0, Math.ceil((Date.parse(until) - Date.now()) / DAY_MS)) : 0;
      await client.holiday.take({ days: running + count });
    },
    { refresh: HOLIDAY },
  );
  const when = until && format.dateTime(new Date(until), { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Rows>
      <Row title={when ? t('until', { when }) : t('notAway')} text={t('left', { count: daysLeft })}>
        {daysLeft > 0 && (
          <div className="flex gap-2">
            <Select aria-label={t('howLong')} value={count} onChange={({ target }) => setCount(Number(target.value))}>
              <Choices values={range(1, daysLeft)} label={(days) => t('days', { count: days })} />
            </Select>
            <Button variant="secondary" className="shrink-0" loading={take.isPending} onClick={() => take.mutate()}>
              {t(until ? 'extend' : 'take')}
            </Button>
          </div>
        )}
      </Row>
    </Rows>
  );
}
