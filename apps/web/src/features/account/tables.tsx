'use client';

import type { LedgerEntry, SaveSummary, SignIn } from '@ludoteca/protocol';
import { Badge, type Column, Empty, Loaded, Pager, RelativeTime, Table, useCursorPages } from '@ludoteca/ui';
import type { QueryKey } from '@tanstack/react-query';
import { Coins, KeyRound, Save } from 'lucide-react';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { useGameText } from '../games/game-text';

// Players see these tables in their settings, and staff on a user's page.

export function actionColumn<Row>(header: string, cell: (row: Row) => ReactNode): Column<Row> {
  return { header: <span className="sr-only">{header}</span>, cell, align: 'right' };
}

interface RowsProps<Row> {
  rows: readonly Row[];
  action?: (row: Row) => ReactNode;
}

export function SignInTable({ rows, action, label }: RowsProps<SignIn> & { label: string }): ReactElement {
  const t = useTranslations('account.tables');
  const name = ({ label, kind, current }: SignIn): ReactNode => (
    <span className="wrap-anywhere flex flex-wrap items-center gap-2 font-bold">
      {label || t('otherDevice')}
      {kind === 'token' && <Badge>{t('token')}</Badge>}
      {current && <Badge tone="success">{t('thisDevice')}</Badge>}
    </span>
  );
  return (
    <Table
      label={label}
      rows={rows}
      rowKey={({ id }) => id}
      empty={<Empty icon={<KeyRound />} title={t('noSignIns')} />}
      columns={[
        { header: t('name'), cell: name },
        { header: t('since'), cell: ({ createdAt }) => <RelativeTime date={createdAt} /> },
        ...(action ? [actionColumn(t('actions'), action)] : []),
      ]}
    />
  );
}

export function SaveTable({ rows, action }: RowsProps<SaveSummary>): ReactElement {
  const t = useTranslations('account.tables');
  const games = useGameText();
  return (
    <Table
      label={t('saves')}
      rows={rows}
      rowKey={({ game, slot }) => `${game}/${slot}`}
      empty={<Empty icon={<Save />} title={t('noSaves')} />}
      columns={[
        { header: t('game'), cell: ({ game }) => <b className="wrap-anywhere">{games.name(game)}</b> },
        { header: t('slot'), cell: ({ slot }) => slot, className: 'wrap-anywhere' },
        { header: t('when'), cell: ({ updatedAt }) => <RelativeTime date={updatedAt} />, secondary: true },
        {
          header: t('size'),
          cell: ({ bytes }) => t('kilobytes', { size: Math.ceil(bytes / 1024) }),
          align: 'right',
          secondary: true,
        },
        ...(action ? [actionColumn(t('actions'), action)] : []),
      ]}
    />
  );
}

interface LedgerProps {
  queryKey: QueryKey;
  fetchPage: (page: {
    cursor?: string;
    limit: number;
  }) => Promise<{ entries: LedgerEntry[]; nextCursor: string | null }>;
}

export function Ledger({ queryKey, fetchPage }: LedgerProps): ReactElement {
  const t = useTranslations('account.tables');
  const format = useFormatter();
  const games = useGameText();
  const { query, paging } = useCursorPages(queryKey, (cursor) => fetchPage({ cursor, limit: 10 }));

  function cause({ kind, game, matchId }: LedgerEntry): ReactNode {
    const text = t(`kinds.${kind}`, { game: game ? games.name(game) : '' });
    return matchId ? (
      <Link href={`/matches/${matchId}`} prefetch={false} className="link">
        {text}
      </Link>
    ) : (
      text
    );
  }
  const columns: Column<LedgerEntry>[] = [
    { header: t('what'), cell: cause },
    { header: t('when'), cell: ({ at }) => <RelativeTime date={at} />, secondary: true },
    {
      header: t('points'),
      cell: ({ amount }) => <b>{format.number(amount, { signDisplay: 'always' })}</b>,
      align: 'right',
    },
    { header: t('balance'), cell: ({ balance }) => format.number(balance), align: 'right' },
  ];
  const empty = <Empty icon={<Coins />} title={t('noPoints')} />;
  return (
    <>
      <Loaded query={query}>
        {({ entries }) => (
          <Table label={t('points')} rows={entries} rowKey={({ id }) => id} columns={columns} empty={empty} />
        )}
      </Loaded>
      <Pager {...paging} />
    </>
  );
}
