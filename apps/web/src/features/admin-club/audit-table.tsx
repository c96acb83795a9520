'use client';

import type { Api, AuditEntry, InputOf } from '@ludoteca/protocol';
import { type Column, Empty, Loaded, Pager, Table, useClient, useCursorPages } from '@ludoteca/ui';
import { ScrollText } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { AuditDetails, Named } from './audit-details';

export function AuditTable({ filter }: { filter: InputOf<Api['adminClub']['audit']> }): ReactElement {
  const t = useTranslations('adminClub.audit');
  const format = useFormatter();
  const { adminClub } = useClient();
  const { query, paging } = useCursorPages(['admin', 'audit', filter], (cursor) =>
    adminClub.audit({ ...filter, cursor, limit: 25 }),
  );

  const time = (iso: string): string => format.dateTime(new Date(iso), { dateStyle: 'medium', timeStyle: 'short' });
  const actor = ({ actor }: AuditEntry): ReactNode => (actor ? <Named type="user" {...actor} /> : t('commandLine'));
  const deed = (entry: AuditEntry): ReactElement => (
    <>
      {/* Other services and games add actions of their own, which show by their code. */}
      <b title={entry.action}>{t.has(`deeds.${entry.action}`) ? t(`deeds.${entry.action}`) : entry.action}</b>{' '}
      <AuditDetails entry={entry} withTarget={!filter.targetId} />
      <p className="wrap-anywhere text-sm sm:hidden">
        {actor(entry)} · {time(entry.at)}
        {entry.reason && ` · ${entry.reason}`}
      </p>
    </>
  );
  const columns: Column<AuditEntry>[] = [
    {
      header: t('when'),
      cell: ({ at }) => time(at),
      className: 'whitespace-nowrap',
      secondary: true,
    },
    { header: t('who'), cell: actor, className: 'min-w-40', secondary: true },
    { header: t('what'), cell: deed, className: 'min-w-48' },
    { header: t('why'), cell: ({ reason }) => reason, className: 'wrap-anywhere min-w-32', secondary: true },
  ];
  const empty = <Empty icon={<ScrollText />} title={t('empty')} />;
  return (
    <>
      <Loaded query={query}>
        {({ entries }) => (
          <Table label={t('title')} rows={entries} rowKey={({ id }) => id} columns={columns} empty={empty} />
        )}
      </Loaded>
      <Pager {...paging} />
    </>
  );
}
