'use client';

import type { Api, ReplyOf, SaveSummary } from '@ludoteca/protocol';
import {
  Button,
  ButtonLink,
  Card,
  Dialog,
  Loaded,
  Notice,
  Page,
  profilePath,
  RelativeTime,
  Tabs,
  useAction,
  useClient,
  useMe,
} from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { UserRound } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { Ledger, SaveTable, SignInTable } from '../account/tables';
import { AuditTable } from '../admin-club/audit-table';
import { AdminActions, ModeratorActions } from './user-actions';
import { UserBadges } from './user-badges';

type UserDetail = ReplyOf<Api['adminUsers']['get']>;

export function UserPage({ id }: { id: string }): ReactElement {
  const client = useClient();
  const query = useQuery({ queryKey: ['admin', 'user', id], queryFn: () => client.adminUsers.get({ id }) });
  return <Loaded query={query}>{(user) => <Dossier user={user} />}</Loaded>;
}

function Dossier({ user }: { user: UserDetail }): ReactElement {
  const t = useTranslations('adminUsers');
  const format = useFormatter();
  const { adminUsers } = useClient();
  const isAdmin = useMe()?.role === 'admin';
  const { id, ban, mutedUntil } = user;
  const time = (iso: string): string => format.dateTime(new Date(iso), { dateStyle: 'long', timeStyle: 'short' });

  const viewSave = isAdmin ? (save: SaveSummary) => <SaveViewer id={id} save={save} /> : undefined;
  const tabs = [
    { id: 'history', label: t('history'), content: <AuditTable filter={{ targetId: id }} /> },
    { id: 'sign-ins', label: t('signIns'), content: <SignInTable label={t('signIns')} rows={user.signIns} /> },
    {
      id: 'points',
      label: t('points'),
      content: <Ledger queryKey={['admin', 'ledger', id]} fetchPage={(page) => adminUsers.ledger({ id, ...page })} />,
    },
    { id: 'saves', label: t('saves'), content: <SaveTable rows={user.saves} action={viewSave} /> },
  ].map((tab) => ({ ...tab, content: <div className="space-y-3">{tab.content}</div> }));
  const profile = (
    <ButtonLink href={profilePath(user.name)} prefetch={false} variant="secondary" icon={<UserRound />}>
      {t('profile')}
    </ButtonLink>
  );
  return (
    <Page title={user.name} lead={<UserBadges user={user} />} actions={profile}>
      {ban && (
        <Notice tone="danger">
          {ban.until
            ? t('bannedUntil', { until: time(ban.until), reason: ban.reason })
            : t('bannedForGood', { reason: ban.reason })}
        </Notice>
      )}
      {mutedUntil && <Notice tone="warning">{t('mutedUntil', { until: time(mutedUntil) })}</Notice>}
      <Card className="space-y-4">
        <Facts user={user} showEmail={isAdmin} />
        {(isAdmin || user.role === 'player') && (
          <div className="flex flex-wrap gap-2 border-t pt-4">
            <ModeratorActions user={user} />
          </div>
        )}
        {isAdmin && (
          <div className="flex flex-wrap gap-2">
            <AdminActions user={user} />
          </div>
        )}
      </Card>
      <Tabs label={user.name} tabs={tabs} />
    </Page>
  );
}

function Facts({ user, showEmail }: { user: UserDetail; showEmail: boolean }): ReactElement {
  const t = useTranslations();
  const fact = (term: string, value: ReactNode): ReactElement => (
    <div className="min-w-0">
      <dt className="font-extrabold text-muted text-xs uppercase tracking-wider">{term}</dt>
      <dd className="wrap-anywhere font-semibold">{value}</dd>
    </div>
  );
  return (
    <dl className="grid gap-4 sm:grid-cols-2 xl:grid-cols-3">
      {user.pupil && fact(t('adminUsers.realName'), user.pupil.realName)}
      {user.pupil && fact(t('adminUsers.signInName'), user.pupil.signInName)}
      {fact(t('adminUsers.joined'), <RelativeTime date={user.createdAt} />)}
      {fact(t('adminUsers.lastSeen'), <RelativeTime date={user.lastSeenAt} />)}
      {fact(t('adminUsers.points'), t('account.tables.totals', user.points))}
      {showEmail && fact(t('adminUsers.email'), user.email ?? t('adminUsers.none'))}
      {fact(t('adminUsers.id'), <code className="select-all text-sm">{user.id}</code>)}
    </dl>
  );
}

function SaveViewer({ id, save: { game, slot } }: { id: string; save: SaveSummary }): ReactElement {
  const t = useTranslations('adminUsers');
  const { adminUsers } = useClient();
  const view = useAction(() => adminUsers.save({ id, game, slot }));
  return (
    <>
      <Button variant="secondary" size="sm" loading={view.isPending} onClick={() => view.mutate()}>
        {t('view')}
      </Button>
      <Dialog open={view.isSuccess} onOpenChange={view.reset} title={slot} size="lg">
        <pre className="wrap-anywhere whitespace-pre-wrap rounded-xl bg-sunken p-3 text-sm">
          {JSON.stringify(view.data?.data, null, 2)}
        </pre>
      </Dialog>
    </>
  );
}
