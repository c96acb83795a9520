'use client';

import { API_PREFIX, type ReportRow, requestFor } from '@ludoteca/protocol';
import { buttonClass, type Column, Empty, Field, Input, Loaded, Table, useClient } from '@ludoteca/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Download, GraduationCap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { endOfDay, lastDayBefore, startOfDay } from '../admin-club/local-days';
import { GamePicker } from '../games/game-picker';
import { useGameText } from '../games/game-text';
import { MemberName } from './member-name';
import { GROUPS, type GroupProps } from './queries';
import { minutesOf, ReportChart } from './report-chart';

const USUAL_DAYS = 30;

function daysAgo(days: number): string {
  return lastDayBefore(new Date(Date.now() - days * 24 * 60 * 60 * 1000).toISOString());
}

export function ReportTab({ group: { id } }: GroupProps): ReactElement {
  const t = useTranslations('groups.report');
  const client = useClient();
  const [choice, choose] = useState(() => ({ from: daysAgo(USUAL_DAYS - 1), to: daysAgo(0), game: '' }));
  const request = { id, from: startOfDay(choice.from), to: endOfDay(choice.to), game: choice.game || undefined };
  const query = useQuery({
    queryKey: [...GROUPS, id, 'report', request],
    queryFn: () => client.groups.report(request),
    placeholderData: keepPreviousData,
  });
  const isBackwards = choice.to !== '' && choice.from > choice.to;
  return (
    <div className="space-y-5">
      <GamePicker offersAll value={choice.game} onChange={(game) => choose({ ...choice, game })} />
      <div className="flex flex-wrap items-end gap-3">
        {(['from', 'to'] as const).map((end) => (
          <Field key={end} label={t(end)} className="grow basis-36 sm:max-w-48">
            <Input
              type="date"
              max="9999-12-30"
              value={choice[end]}
              onChange={({ target }) => choose({ ...choice, [end]: target.value })}
            />
          </Field>
        ))}
        <a
          href={API_PREFIX + requestFor('GET /groups/{id}/report.csv', request).path}
          download
          className={`${buttonClass({ variant: 'secondary' })} max-sm:w-full sm:ml-auto`}
        >
          <Download />
          {t('download')}
        </a>
      </div>
      <Loaded query={query}>
        {({ members }) =>
          members.length === 0 || isBackwards ? (
            <Empty icon={<GraduationCap />} title={isBackwards ? t('backwards') : t('empty')} />
          ) : (
            <>
              <ReportChart rows={members} />
              <ReportTable rows={members} />
              <p className="text-muted text-sm">{t('note')}</p>
            </>
          )
        }
      </Loaded>
    </div>
  );
}

function ReportTable({ rows }: { rows: readonly ReportRow[] }): ReactElement {
  const t = useTranslations('groups.report');
  const text = useGameText();
  const ratings = (row: ReportRow): ReactElement[] =>
    row.ratings.map((rating) => (
      <p key={`${rating.game} ${rating.mode}`} className="text-sm">
        <span className="text-muted">{text.gameAndMode(rating)}</span>{' '}
        <b className="whitespace-nowrap tabular-nums">
          {rating.before} → {rating.after}
        </b>
      </p>
    ));
  const columns: Column<ReportRow>[] = [
    {
      header: t('pupil'),
      cell: (row) => (
        <>
          <MemberName {...row} />
          <div className="sm:hidden">{ratings(row)}</div>
        </>
      ),
    },
    { header: t('played'), align: 'right', cell: ({ played }) => <b>{played}</b> },
    ...(['won', 'drawn', 'lost'] as const).map(
      (result): Column<ReportRow> => ({
        header: t(result),
        align: 'right',
        secondary: true,
        cell: (row) => row[result],
      }),
    ),
    { header: t('minutes'), align: 'right', cell: minutesOf },
    { header: t('rating'), align: 'right', secondary: true, cell: ratings },
  ];
  return <Table label={t('title')} rows={rows} rowKey={({ userId }) => userId} columns={columns} />;
}
