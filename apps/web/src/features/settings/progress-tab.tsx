'use client';

import type { SaveSummary } from '@ludoteca/protocol';
import { confirm, IconButton, Loaded, Section, useAction, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Ledger, SaveTable } from '../account/tables';

const SAVES = ['settings', 'saves'];

export function ProgressTab(): ReactElement {
  const t = useTranslations();
  const client = useClient();
  const points = useQuery({ queryKey: ['settings', 'points'], queryFn: () => client.points.get() }).data;
  const saves = useQuery({ queryKey: SAVES, queryFn: () => client.saves.list() });
  const remove = useAction(({ game, slot }: SaveSummary) => client.saves.delete({ game, slot }), { refresh: SAVES });

  async function ask(save: SaveSummary): Promise<void> {
    const title = t('settings.saves.deleteTitle', { slot: save.slot });
    const action = t('settings.saves.delete');
    if (await confirm({ title, body: t('settings.saves.deleteText'), action, danger: true })) remove.mutate(save);
  }
  const deleteButton = (save: SaveSummary): ReactElement => (
    <IconButton size="sm" label={t('settings.saves.delete')} icon={<Trash2 />} onClick={() => ask(save)} />
  );
  const usage = saves.data && {
    used: Math.ceil(saves.data.usedBytes / 1024),
    quota: Math.floor(saves.data.quotaBytes / 1024),
  };
  return (
    <div className="space-y-6">
      <Section title={t('account.tables.points')} lead={points && t('account.tables.totals', points)}>
        <Ledger queryKey={['settings', 'ledger']} fetchPage={client.points.ledger} />
      </Section>
      <Section title={t('account.tables.saves')} lead={usage && t('settings.saves.usage', usage)}>
        <Loaded query={saves}>{(reply) => <SaveTable rows={reply.saves} action={deleteButton} />}</Loaded>
      </Section>
    </div>
  );
}
