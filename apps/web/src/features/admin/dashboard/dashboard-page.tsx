'use client';

import { Card, Loading, Notice, Page, Segmented, useMe } from '@ludoteca/ui';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useState } from 'react';
import { TimeChart } from '../../stats/time-chart';
import { UpkeepNotices } from '../checks/upkeep-notices';
import { withoutGaps } from './history';
import { ServiceHealth } from './service-health';
import { abandonRate, GamesTable, QueuesTable } from './tables';
import { type Reading, useReading } from './use-reading';

const PERIODS = [7, 30, 90];

function Figure({
  label,
  value,
  href,
}: {
  label: string;
  value: string | number | undefined;
  href?: string;
}): ReactElement {
  return (
    <Card flush role="group" aria-label={label} className="px-4 py-3">
      <p className="font-display font-semibold text-3xl tabular-nums">{value ?? '–'}</p>
      <p className="text-muted text-sm">
        {href ? (
          <Link href={href} className="link">
            {label}
          </Link>
        ) : (
          label
        )}
      </p>
    </Card>
  );
}

function Panel<Data>({
  title,
  reading: { data, isUnanswered },
  children,
}: {
  title: string;
  reading: Reading<Data>;
  children: (data: Data) => ReactNode;
}): ReactElement {
  const t = useTranslations('admin.dashboard');
  const absence = isUnanswered ? <p className="py-12 text-center text-muted">{t('unanswered')}</p> : <Loading />;
  return (
    <Card role="group" aria-label={title}>
      <h2 className="mb-3 text-lg">{title}</h2>
      {data === undefined ? absence : children(data)}
    </Card>
  );
}

/** Each part has a query of its own, so that one service being down blanks only its part. */
export function DashboardPage(): ReactElement {
  const t = useTranslations('admin.dashboard');
  const format = useFormatter();
  const me = useMe();
  const [days, setDays] = useState(30);
  const lobby = useReading(['lobby'], (client) => client.adminLobby.overview());
  const activity = useReading(['activity', days], (client) => client.adminHealth.activity({ days }));
  const signUps = useReading(['sign-ups', days], (client) => client.adminClub.signUps({ days }));
  const health = useReading(['health'], (client) => client.adminHealth.health());
  const weakSettings = health.data?.weakRedisSettings ?? [];
  const rate = activity.data && abandonRate(activity.data.days);

  return (
    <Page
      title={t('title')}
      actions={
        <Segmented
          label={t('period')}
          value={days}
          onChange={setDays}
          options={PERIODS.map((value) => ({ value, label: t('days', { days: value }) }))}
        />
      }
    >
      {me?.role === 'admin' && <UpkeepNotices />}
      {weakSettings.length > 0 && (
        <Notice tone="danger">{t('weakRedis', { settings: weakSettings.join(', ') })}</Notice>
      )}
      <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
        <Figure label={t('online')} value={lobby.data?.online} />
        <Figure label={t('liveMatches')} value={activity.data?.liveMatches} href="/admin/matches" />
        <Figure
          label={t('abandonRate')}
          value={rate === undefined ? undefined : format.number(rate, { style: 'percent' })}
        />
        <Figure label={t('openReports')} value={lobby.data?.openReports} href="/admin/reports" />
      </div>
      <div className="grid grid-cols-1 gap-4 xl:grid-cols-2">
        <Panel title={t('matchesByDay')} reading={activity}>
          {(data) => (
            <TimeChart
              shape="bars"
              unit="day"
              label={t('matchesByDay')}
              points={data.days}
              at={({ date }) => date}
              series={[
                { name: t('playedOut'), value: ({ finished, abandoned }) => finished - abandoned },
                { name: t('abandoned'), value: ({ abandoned }) => abandoned },
                { name: t('aborted'), value: ({ aborted }) => aborted },
              ]}
            />
          )}
        </Panel>
        <Panel title={t('signUpsByDay')} reading={signUps}>
          {(data) => (
            <TimeChart
              shape="bars"
              unit="day"
              label={t('signUpsByDay')}
              points={data.days}
              at={({ day }) => day}
              series={[
                { name: t('members'), value: ({ members }) => members },
                { name: t('guests'), value: ({ guests }) => guests },
              ]}
            />
          )}
        </Panel>
        <Panel title={t('onlineHistory')} reading={lobby}>
          {({ history }) => (
            <TimeChart
              shape="area"
              unit="time"
              label={t('onlineHistory')}
              points={withoutGaps(history)}
              at={({ at }) => at}
              series={[{ name: t('online'), value: ({ online }) => online }]}
            />
          )}
        </Panel>
        <Panel title={t('waitHistory')} reading={lobby}>
          {({ history }) => (
            <TimeChart
              shape="bars"
              unit="time"
              label={t('waitHistory')}
              points={withoutGaps(history)}
              at={({ at }) => at}
              series={[
                {
                  name: t('medianWait'),
                  value: ({ medianWaitMs }) => medianWaitMs && Math.round(medianWaitMs / 100) / 10,
                },
              ]}
            />
          )}
        </Panel>
      </div>
      {lobby.data && <QueuesTable queues={lobby.data.queues} />}
      {activity.data && <GamesTable games={activity.data.games} />}
      {health.data || health.isUnanswered ? <ServiceHealth health={health.data} /> : <Loading />}
    </Page>
  );
}
