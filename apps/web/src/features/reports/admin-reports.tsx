'use client';

import type { Report } from '@ludoteca/protocol';
import {
  Badge,
  Button,
  ButtonLink,
  Card,
  confirmWithReason,
  Empty,
  Loaded,
  Page,
  Pager,
  PlayerLink,
  RelativeTime,
  Segmented,
  toast,
  useAction,
  useClient,
  useCursorPages,
} from '@ludoteca/ui';
import clsx from 'clsx';
import { Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { ChatLine } from '../chat/chat-line';

const KEY = ['admin', 'reports'];
const STATUSES = ['open', 'upheld', 'dismissed'] as const;
const DAY_MS = 24 * 60 * 60 * 1000;

export function AdminReports(): ReactElement {
  const t = useTranslations('adminReports');
  const client = useClient();
  const [status, setStatus] = useState<Report['status']>('open');
  const { query, paging } = useCursorPages(
    [...KEY, status],
    (cursor) => client.adminReports.list({ status, cursor, limit: 20 }),
    {
      refetchInterval: 15_000,
    },
  );
  const options = STATUSES.map((value) => ({ value, label: t(`statuses.${value}`) }));
  return (
    <Page
      title={t('title')}
      lead={t('lead')}
      actions={<Segmented label={t('status')} value={status} onChange={setStatus} options={options} />}
    >
      <Loaded query={query}>
        {({ reports }) =>
          reports.length === 0 ? (
            <Empty icon={<Flag />} title={t('none')} />
          ) : (
            reports.map((report) => <ReportCard key={report.id} report={report} />)
          )
        }
      </Loaded>
      <Pager {...paging} />
    </Page>
  );
}

function ReportCard({ report }: { report: Report }): ReactElement {
  const t = useTranslations('adminReports');
  const categories = useTranslations('reports.categories');
  const { reported, reportedDeleted, reporter, resolution, room } = report;
  const rooms = [...new Set([room ?? [], report.chat.map((line) => line.room)].flat())];
  return (
    <Card role="group" aria-label={reported.name} className="space-y-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        {reportedDeleted ? (
          <>
            <bdi className="font-bold text-lg">{reported.name}</bdi>
            <Badge tone="warning">{t('deleted')}</Badge>
          </>
        ) : (
          <PlayerLink name={reported.name} guest={reported.guest} avatar className="text-lg" />
        )}
        <Badge tone="danger">{categories(report.category)}</Badge>
        <span className="ml-auto text-muted text-sm">
          {reporter ? t('by', { name: reporter.name }) : t('byDeleted')} · <RelativeTime date={report.createdAt} />
        </span>
      </div>
      {report.note && (
        <blockquote className="wrap-anywhere whitespace-pre-line border-l-4 pl-3">{report.note}</blockquote>
      )}
      {rooms.map((each) => (
        <Excerpt key={each} report={report} room={each} />
      ))}
      {resolution && (
        <p className="wrap-anywhere text-muted">
          {t(`statuses.${report.status}`)} · {resolution.by?.name} · <RelativeTime date={resolution.at} /> ·{' '}
          {resolution.reason}
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        {report.status === 'open' && <Measures report={report} />}
        {!reportedDeleted && (
          <ButtonLink size="sm" variant="ghost" href={`/admin/users/${reported.id}`}>
            {t('manage')}
          </ButtonLink>
        )}
      </div>
    </Card>
  );
}

function Excerpt({ report: { chat, messageId }, room }: { report: Report; room: string }): ReactElement {
  const t = useTranslations('adminReports');
  const [kind = '', roomId] = room.split(':');
  return (
    <div className="rounded-xl bg-sunken p-1.5">
      <div className="flex items-center justify-between p-1">
        <Badge>{t(`rooms.${kind}`)}</Badge>
        {kind === 'match' && (
          <ButtonLink size="sm" variant="ghost" href={`/matches/${roomId}`}>
            {t('match')}
          </ButtonLink>
        )}
      </div>
      {chat
        .filter((message) => message.room === room)
        .map((message) => (
          <div
            key={message.id}
            aria-current={message.id === messageId || undefined}
            className={clsx(
              'rounded-lg border-l-4 px-2 py-0.5 aria-[current]:bg-raised',
              message.id === messageId ? 'border-danger' : 'border-transparent',
            )}
          >
            <ChatLine message={message} />
          </div>
        ))}
    </div>
  );
}

function Measures({ report: { id, reported, reportedDeleted, messageId } }: { report: Report }): ReactElement[] {
  const t = useTranslations('adminReports');
  const client = useClient();
  const measures: Record<string, (reason: string) => Promise<unknown>> = {
    uphold: (reason) => client.adminReports.resolve({ id, status: 'upheld', reason }),
    dismiss: (reason) => client.adminReports.resolve({ id, status: 'dismissed', reason }),
    ...(!reportedDeleted && {
      mute: (reason: string) =>
        client.adminUsers.mute({ id: reported.id, reason, until: new Date(Date.now() + DAY_MS).toISOString() }),
    }),
    ...(!reportedDeleted &&
      messageId && {
        removeMessage: (reason: string) => client.adminReports.removeMessage({ id: messageId, reason }),
      }),
  };
  const { mutate: take } = useAction(
    async (measure: string) => {
      const action = t(`measures.${measure}`);
      const reason = await confirmWithReason({
        title: action,
        body: reportedDeleted ? t('goesWithAccount', { name: reported.name }) : reported.name,
        action,
        danger: measure !== 'dismiss',
      });
      if (reason === null) return;
      await measures[measure]?.(reason);
      toast(t('done'), 'success');
    },
    { refresh: KEY },
  );
  return Object.keys(measures).map((measure) => (
    <Button
      key={measure}
      size="sm"
      variant={measure === 'uphold' ? 'primary' : 'secondary'}
      onClick={() => take(measure)}
    >
      {t(`measures.${measure}`)}
    </Button>
  ));
}
