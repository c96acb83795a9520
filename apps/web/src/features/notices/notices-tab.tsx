'use client';

import {
  DIGESTS,
  NOTICE_CHANNELS,
  NOTICE_TOPICS,
  type NoticeSettings,
  type NoticeSettingsChange,
} from '@ludoteca/protocol';
import { Button, Card, Loaded, Notice, Section, Segmented, useAction, useClient, useMe } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Row, Rows } from '../settings/row';
import { CalendarRow } from './calendar-row';
import { PushRow } from './push-row';
import { NOTICE_SETTINGS, useReader } from './reader';

interface PartProps {
  settings: NoticeSettings;
  change(change: NoticeSettingsChange): void;
}

export function NoticesTab(): ReactElement {
  const t = useTranslations('notices');
  const { notices } = useClient();
  const reader = useReader();
  const isMember = useMe()?.guest === false;
  // The address is changed on another tab, and confirmed in another window.
  const query = useQuery({ queryKey: NOTICE_SETTINGS, queryFn: () => notices.settings(), staleTime: 0 });
  const save = useAction((change: NoticeSettingsChange) => notices.changeSettings({ ...change, ...reader }), {
    refresh: NOTICE_SETTINGS,
  });
  return (
    <Loaded query={query}>
      {(settings) => (
        <div className="space-y-6">
          {settings.allowed ? (
            <>
              <Rows>
                <PushRow push={settings.push} />
                {isMember && <EmailRow settings={settings} change={save.mutate} />}
              </Rows>
              <Topics settings={settings} change={save.mutate} />
            </>
          ) : (
            <Notice>{t('notAllowed')}</Notice>
          )}
          {isMember && (
            <Rows>
              <CalendarRow />
            </Rows>
          )}
        </div>
      )}
    </Loaded>
  );
}

function EmailRow({ settings: { email }, change }: PartProps): ReactElement {
  const t = useTranslations('notices.email');
  const { notices } = useClient();
  const reader = useReader();
  const ask = useAction(() => notices.askToConfirmEmail(reader));
  const status = email.status === 'unconfirmed' && ask.isSuccess ? 'sent' : email.status;
  return (
    <Row title={t('title')} text={t(`status.${status}`, { address: email.address ?? '' })}>
      {email.status === 'unconfirmed' && (
        <Button variant="secondary" size="sm" loading={ask.isPending} onClick={() => ask.mutate()}>
          {t('confirm')}
        </Button>
      )}
      {email.status === 'confirmed' && (
        <Segmented
          label={t('title')}
          value={email.digest}
          onChange={(digest) => change({ digest })}
          options={DIGESTS.map((value) => ({ value, label: t(`digests.${value}`) }))}
        />
      )}
    </Row>
  );
}

function Topics({ settings, change }: PartProps): ReactElement {
  const t = useTranslations('notices.topics');
  const channels = NOTICE_CHANNELS.filter((channel) => channel === 'push' || settings.email.status === 'confirmed');
  return (
    <Section title={t('title')} lead={t('lead')}>
      <Card flush>
        <table className="w-full">
          <thead className="text-muted text-sm">
            <tr>
              <td />
              {channels.map((channel) => (
                <th key={channel} scope="col" className="w-18 pt-3 pb-2">
                  {t(`channels.${channel}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {NOTICE_TOPICS.map((topic) => (
              <tr key={topic} className="border-line/60 border-t">
                <th scope="row" className="py-2 pl-4 text-left sm:pl-5">
                  {t(`names.${topic}`)}
                </th>
                {channels.map((channel) => (
                  <td key={channel}>
                    <label className="grid min-h-11 place-items-center">
                      <input
                        type="checkbox"
                        aria-label={`${t(`names.${topic}`)}: ${t(`channels.${channel}`)}`}
                        checked={settings[channel].topics.includes(topic)}
                        onChange={({ target }) => change({ choice: { channel, topic, on: target.checked } })}
                        className="size-5 accent-primary"
                      />
                    </label>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
    </Section>
  );
}
