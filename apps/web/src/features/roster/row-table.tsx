'use client';

import type { CheckedRow } from '@ludoteca/protocol';
import { Badge, type Column, Table, useErrorText } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

/** The rows of a class list, before the import or after it. */
export function RowTable({ rows, isDone = false }: { rows: CheckedRow[]; isDone?: boolean }): ReactElement {
  const t = useTranslations('roster.rows');
  const errorText = useErrorText();
  const person = ({ name, realName, group }: CheckedRow): ReactElement => (
    <span className="wrap-anywhere flex flex-col">
      <bdi className="font-bold">{realName ?? name}</bdi>
      <bdi className="text-muted text-sm">
        {[group, realName && name !== realName && name].filter(Boolean).join(' · ')}
      </bdi>
    </span>
  );
  const password = ({ password, exists, error }: CheckedRow): ReactElement | null => {
    if (password) return <code className="wrap-anywhere">{password}</code>;
    return error ? null : <i className="text-muted">{t(exists ? 'unchanged' : 'invented')}</i>;
  };
  const status = ({ error, exists }: CheckedRow): ReactElement => {
    if (error) return <span className="font-semibold text-danger text-sm">{errorText(error)}</span>;
    return exists ? <Badge>{t('exists')}</Badge> : <Badge tone="success">{t(isDone ? 'created' : 'ready')}</Badge>;
  };
  const email: Column<CheckedRow> = {
    header: t('email'),
    cell: (row) => <span className="wrap-anywhere">{row.email}</span>,
    secondary: true,
  };
  const columns: Column<CheckedRow>[] = [
    { header: t('row'), cell: ({ row }) => row },
    { header: t('name'), cell: person, className: 'min-w-28' },
    { header: t('password'), cell: password, secondary: true },
    ...(rows.some((row) => row.email) ? [email] : []),
    { header: t('status'), cell: status },
  ];
  return <Table label={t('title')} rows={rows} rowKey={(row) => rows.indexOf(row)} columns={columns} />;
}
