'use client';

import { useClient, useClub } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { FormDialog } from '../account/form-dialog';
import { Row } from '../settings/row';
import { IDENTITIES, Proof, useIdentities } from './proof';
import { useLeaveForProvider } from './sso-button';

/** The caller's own link to the club's provider. */
export function LinkRow({ back = '/settings#account' }: { back?: string }): ReactElement | null {
  const t = useTranslations('sso');
  const { sso } = useClient();
  const provider = useClub().data?.sso?.name;
  const identities = useIdentities();
  const leave = useLeaveForProvider();
  if (!provider || !identities) return null;

  const linked = identities.provider;
  return (
    <Row title={t('row', { provider })} text={linked ? [t('isLinked'), linked.email].join(' ') : t('notLinked')}>
      {!linked && (
        <FormDialog
          label={t('link')}
          action={t('continue', { provider })}
          onSubmit={(read) => leave({ intent: 'link', next: back, password: read('password') })}
        >
          <Proof back={back} />
        </FormDialog>
      )}
      {linked && identities.password === 'set' && (
        <FormDialog
          danger
          label={t('unlink')}
          description={t('unlinkText')}
          refresh={IDENTITIES}
          onSubmit={(read) => sso.unlink({ password: read('password') })}
        >
          <Proof back={back} />
        </FormDialog>
      )}
    </Row>
  );
}
