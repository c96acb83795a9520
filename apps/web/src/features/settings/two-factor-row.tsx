'use client';

import { useClient } from '@ludoteca/ui';
import { type QueryKey, useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { encode } from 'uqr';
import { CodeField } from '../account/fields';
import { Form, type Read } from '../account/form';
import { FormDialog, Secret } from '../account/form-dialog';
import { Proof } from '../sso/proof';
import { Row } from './row';

export function TwoFactorRow({ isOn, refresh }: { isOn: boolean; refresh: QueryKey }): ReactElement {
  const t = useTranslations('settings.twoFactor');
  const { twoFactor } = useClient();
  const queries = useQueryClient();

  async function confirm(read: Read): Promise<void> {
    await twoFactor.confirm({ code: read('code') });
    await queries.invalidateQueries({ queryKey: refresh });
  }
  const pairing = ({ secret, uri }: { secret: string; uri: string }): ReactElement => (
    <Form action={t('turnOn')} onSubmit={confirm}>
      <QrCode text={uri} label={t('qr')} />
      <Secret text={secret} note={t('scan')} />
      <CodeField />
    </Form>
  );
  return (
    <Row title={t('title')} text={isOn ? t('on') : t('off')}>
      {isOn ? (
        <FormDialog
          key="off"
          danger
          label={t('turnOff')}
          refresh={refresh}
          onSubmit={(read) => twoFactor.disable({ password: read('password'), code: read('code') })}
        >
          <Proof />
          <CodeField />
        </FormDialog>
      ) : (
        <FormDialog
          key="on"
          label={t('turnOn')}
          title={t('title')}
          action={t('continue')}
          result={pairing}
          onSubmit={(read) => twoFactor.begin({ password: read('password') })}
        >
          <Proof />
        </FormDialog>
      )}
    </Row>
  );
}

/** Dark on white in either theme, since not every scanner reads an inverted code. */
function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} className="mx-auto size-56 rounded-xl bg-white">
      <path d={squares.join('')} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}
