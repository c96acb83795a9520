'use client';

import type { Api, AuditEntry, InputOf } from '@ludoteca/protocol';
import { type Column, Empty, Loaded, Pager, Table, useClient, useCursorPages } from '@ludoteca/ui';
import { ScrollText } from 'lucide-react';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';

const MAX_DETAIL_LENGTH = 120;
const ISO_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

function detailsText(details: AuditEntry['details'], time: (iso: string) => string): string {
  return Object.entries(details)
    .filter(([, value]) => value !== null)
    .map(([key, value]) => {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      if (ISO_TIME.test(text) && Date.parse(text)) return `${key}: ${time(text)}`;
      return `${key}: ${text.length > MAX_DETAIL_LENGTH ? `${text.slice(0, MAX_DETAIL_LENGTH)}…` : text}`;
    })
    .join(' · ');
}

export function AuditTable({ filter }: { filter: InputOf<Api['adminClub']['audit']> }): ReactElement {
  const t = useTranslations('adminClub.audit');
  const format = useFormatter();
  const { adminClub } = useClient();
  const { query, paging } = useCursorPages(['admin', 'audit', filter], (cursor) =>
    adminClub.audit({ ...filter, cursor, limit: 25 }),
  );

  const time = (iso: string): string => format.dateTime(new Date(iso), { dateStyle: 'medium', timeStyle: 'short' });
  const person = ({ id, name }: { id: string; name: string | null }): ReactElement =>
    name === null ? (
      <i className="text-muted">{t('deleted')}</i>
    ) : (
      <Link href={`/admin/users/${id}`} prefetch={false} className="link wrap-anywhere">
        <bdi>{name}</bdi>
      </Link>
    );
  const subject = ({ target }: AuditEntry): ReactNode => {
    if (!target || filter.targetId) return null;
    return target.type === 'user' ? (
      person(target)
    ) : (
      <code className="wrap-anywhere text-muted text-xs">{target.id}</code>
    );
  };
  const actor = (entry: AuditEntry): ReactNode => (entry.actor ? person(entry.actor) : t('commandLine'));
  const deed = (entry: AuditEntry): ReactElement => (
    <>
      {/* Other services and games add actions of their own, which show by their code. */}
      <b title={entry.action}>{t.has(`deeds.${entry.action}`) ? t(`deeds.${entry.action}`) : entry.action}</b>{' '}
      {subject(entry)}
      <p className="wrap-anywhere text-muted text-xs">{detailsText(entry.details, time)}</p>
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
