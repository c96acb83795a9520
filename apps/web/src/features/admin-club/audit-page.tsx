'use client';

import { Field, Input, Page } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { CsvLink, SearchBox } from '../admin-users/list-tools';
import { AuditTable } from './audit-table';
import { endOfDay, startOfDay } from './local-days';

export function AuditPage(): ReactElement {
  const t = useTranslations('adminClub.audit');
  const [search, setSearch] = useState('');
  const [from, setFrom] = useState('');
  const [to, setTo] = useState('');
  const filter = { search, from: startOfDay(from), to: endOfDay(to) };
  return (
    <Page title={t('title')} lead={t('lead')} actions={<CsvLink endpoint="GET /admin/audit.csv" query={filter} />}>
      <div className="flex flex-wrap gap-3">
        <SearchBox placeholder={t('searchHint')} onSearch={setSearch} />
        <Field label={t('from')} className="basis-36 max-sm:grow">
          <Input type="date" value={from} onChange={(event) => setFrom(event.target.value)} />
        </Field>
        <Field label={t('to')} className="basis-36 max-sm:grow">
          <Input type="date" value={to} onChange={(event) => setTo(event.target.value)} />
        </Field>
      </div>
      <AuditTable filter={filter} />
    </Page>
  );
}
