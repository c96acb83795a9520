'use client';

import { codesFor } from '@ludoteca/protocol';
import { Field, Input, Page } from '@ludoteca/ui';
import { useMessages, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { CsvLink, SearchBox } from '../admin-users/list-tools';
import { AuditTable } from './audit-table';
import { endOfDay, startOfDay } from './local-days';

/** What this page calls each thing that the log holds as a code. */
function useNames(): Record<string, string> {
  const { adminClub, games } = useMessages();
  const { deeds, commandLine, deleted, deletedGroup, match } = adminClub.audit;
  const actions = Object.entries<Record<string, string>>(deeds).flatMap(([area, verbs]) =>
    Object.entries(verbs).map(([verb, name]) => [`${area}.${verb}`, name]),
  );
  const gameNames = Object.entries<{ name?: string }>(games).map(([id, { name = id }]) => [id, name]);
  return { ...Object.fromEntries([...actions, ...gameNames]), commandLine, deleted, deletedGroup, match };
}

export function AuditPage(): ReactElement {
  const t = useTranslations('adminClub.audit');
  const [search, setSearch] = useState('');
  const [from, setFrom] = useState('');
  const [to, setTo] = useState('');
  const filter = { search, codes: codesFor(search, useNames()) || undefined, from: startOfDay(from), to: endOfDay(to) };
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
