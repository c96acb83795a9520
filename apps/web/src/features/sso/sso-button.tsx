'use client';

import type { Api, InputOf } from '@ludoteca/protocol';
import { Button, Notice, useClient, useClub, useErrorText } from '@ludoteca/ui';
import { useMutation } from '@tanstack/react-query';
import { LogIn } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

export type Start = InputOf<Api['sso']['begin']>;

/** Sends this tab to the club's provider. */
export function useLeaveForProvider(): (start: Start) => Promise<void> {
  const { sso } = useClient();
  return async (start) => location.assign((await sso.begin(start)).url);
}

/** Nothing in a club without a provider. `start` is read when it is pressed. */
export function SsoButton({ start }: { start: () => Start }): ReactElement | null {
  const t = useTranslations('sso');
  const errorText = useErrorText();
  const provider = useClub().data?.sso;
  const leave = useMutation({ mutationFn: useLeaveForProvider() });
  if (!provider) return null;
  return (
    <>
      <Button className="w-full" icon={<LogIn />} loading={leave.isPending} onClick={() => leave.mutate(start())}>
        <span className="wrap-anywhere">{t('continue', { provider: provider.name })}</span>
      </Button>
      {leave.error && <Notice tone="danger">{errorText(leave.error)}</Notice>}
    </>
  );
}
