'use client';

import type { Switches } from '@ludoteca/protocol';
import { CLUB_KEY, ReasonField, reasonFrom, Section, useClient } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { TextField } from '../account/form';
import { FormDialog } from '../account/form-dialog';
import { Row, Rows } from '../settings/row';
import { IfChanged } from './if-changed';

export function ArchiveSwitch({ switches: { memberMatchDays } }: { switches: Switches }): ReactElement {
  const t = useTranslations('adminClub.switches');
  const { adminClub } = useClient();
  const now = memberMatchDays === null ? t('archive.forEver') : t('archive.forDays', { days: memberMatchDays });
  return (
    <Section title={t('archive.title')}>
      <Rows>
        <Row title={t('archive.replays')} text={`${now} ${t('archive.others')}`}>
          <FormDialog
            label={t('archive.change')}
            description={t('archive.warning')}
            action={t('save')}
            done={t('saved')}
            refresh={CLUB_KEY}
            onSubmit={(read) =>
              adminClub.changeSwitches({
                memberMatchDays: read('days') === '' ? null : Number(read('days')),
                expected: { memberMatchDays },
                reason: reasonFrom(read('reason')),
              })
            }
          >
            <IfChanged now={now} />
            <TextField
              name="days"
              label={t('archive.days')}
              hint={t('archive.daysHint')}
              type="number"
              required={false}
              min={30}
              max={36_500}
              defaultValue={memberMatchDays ?? ''}
            />
            <ReasonField />
          </FormDialog>
        </Row>
      </Rows>
    </Section>
  );
}
