'use client';

import { Field, Input, Page } from '@ludoteca/ui';
import { useMessages, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { CsvLink, SearchBox } from '../admin-users/list-tools';
import { AuditTable } from './audit-table';
import { endOfDay, startOfDay } from './local-days';

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();

/** The log holds codes where the page shows words, so the page says which codes its words for the search stand for. */
function useCodesFor(search: string): string | undefined {
  const { adminClub, games } = useMessages();
  const deeds = Object.entries<Record<string, string>>(adminClub.audit.deeds).flatMap(([area, verbs]) =>
    Object.entries(verbs).map(([verb, name]) => ({ code: `${area}.${verb}`, name })),
  );
  const gameNames = Object.entries<{ name?: string }>(games).map(([code, { name = code }]) => ({ code, name }));
  const found = [...deeds, ...gameNames].filter(({ name }) => search && plain(name).includes(plain(search)));
  return found.map(({ code }) => code).join() || undefined;
}

export function AuditPage(): ReactElement {
  const t = useTranslations('adminClub.audit');
  const [search, setSearch] = useState('');
  const [from, setFrom] = useState('');
  const [to, setTo] = useState('');
  const filter = { search, codes: useCodesFor(search), from: startOfDay(from), to: endOfDay(to) };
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
