'use client';

import { joiningSchema } from '@ludoteca/protocol';
import { Button, Card, confirm, useAction, useClient } from '@ludoteca/ui';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { GROUPS, type GroupProps } from './queries';
import { JoiningField } from './team-directory';

export function TeamSettings({ group: { id, name, joining } }: GroupProps): ReactElement {
  const t = useTranslations('groups');
  const client = useClient();
  const router = useRouter();
  const change = useAction((chosen: string) => client.groups.change({ id, joining: joiningSchema.parse(chosen) }), {
    refresh: GROUPS,
    done: t('settings.saved'),
  });
  const close = useAction(() => client.teams.close({ id }), {
    refresh: [...GROUPS, 'own'],
    onSuccess: () => router.replace('/groups'),
  });
  async function ask(): Promise<void> {
    const question = { title: t('teams.closeTitle', { name }), body: t('teams.closeBody'), action: t('teams.close') };
    if (await confirm({ ...question, danger: true })) close.mutate();
  }
  return (
    <Card className="space-y-5">
      <JoiningField
        value={change.isPending ? change.variables : joining}
        onChange={({ target }) => change.mutate(target.value)}
      />
      <Button variant="secondary" loading={close.isPending} onClick={ask}>
        <span className="text-danger">{t('teams.close')}</span>
      </Button>
    </Card>
  );
}
