'use client';

import type { InstalledPack } from '@ludoteca/protocol';
import {
  Badge,
  Button,
  buttonClass,
  Card,
  confirmWithOptionalReason,
  confirmWithReason,
  Loaded,
  ReasonField,
  reasonFrom,
  Table,
  toast,
  useAction,
  useClient,
} from '@ludoteca/ui';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { PACKS_KEY } from './library';
import { Faults, PackChooser } from './preview/pack-chooser';

const game = 'fighter';

type Row = Omit<InstalledPack, 'origin'> & { origin: InstalledPack['origin'] | 'removed' };

const byKindAndName = (a: Row, b: Row): number => a.kind.localeCompare(b.kind) || a.name.localeCompare(b.name);

export default function AdminPacks(): ReactElement {
  const t = useTranslations('games.fighter');
  const client = useClient();
  const query = useQuery({ queryKey: PACKS_KEY, queryFn: () => client.packs.list({ game }) });
  const [why, setWhy] = useState('');
  const install = useMutation({
    mutationFn: async (archive: Promise<Uint8Array>) =>
      client.adminPacks.install({ game, archive: await archive, reason: reasonFrom(why) }),
    onSuccess({ name }) {
      setWhy('');
      toast(t('packs.installed', { name }), 'success');
      return query.refetch();
    },
  });
  const restore = useAction(
    async ({ kind, id, name, origin }: Row) => {
      const question = { title: t('packs.confirmRestore', { name }), action: t('packs.restore'), danger: true };
      const answer = origin === 'removed' ? {} : await confirmWithOptionalReason(question);
      if (answer) await client.adminPacks.restore({ game, kind, id, ...answer });
    },
    { refresh: PACKS_KEY },
  );
  const remove = useAction(
    async ({ kind, id, name }: Row) => {
      const question = {
        title: t('packs.confirm', { name }),
        body: t('packs.kept'),
        action: t('packs.remove'),
        danger: true,
      };
      const reason = await confirmWithReason(question);
      if (reason) await client.adminPacks.remove({ game, kind, id, reason });
    },
    { refresh: PACKS_KEY },
  );

  const actions = (row: Row) => (
    <div className="flex flex-wrap justify-end gap-1">
      <a
        className={buttonClass({ variant: 'ghost', size: 'sm' })}
        href={`/api/v1/games/${game}/packs/${row.hash}`}
        download={`${row.id}.zip`}
      >
        {t('packs.download')}
      </a>
      {(row.origin === 'changed' || row.origin === 'removed') && (
        <Button size="sm" variant="secondary" onClick={() => restore.mutate(row)}>
          {t('packs.restore')}
        </Button>
      )}
      {row.origin !== 'removed' && (
        <Button size="sm" variant="secondary" onClick={() => remove.mutate(row)}>
          {t('packs.remove')}
        </Button>
      )}
    </div>
  );

  return (
    <div className="grid gap-4">
      <Card className="grid gap-3">
        <p>{t('packs.lead')}</p>
        <ReasonField value={why} onChange={({ target }) => setWhy(target.value)} />
        <PackChooser busy={install.isPending} onChosen={install.mutate} />
        {install.error && <Faults error={install.error} />}
      </Card>
      <Loaded query={query}>
        {({ packs, removed }) => (
          <Table<Row>
            label={t('adminPanels.packs')}
            rows={[...packs, ...removed.map((pack): Row => ({ ...pack, origin: 'removed' }))].sort(byKindAndName)}
            rowKey={({ kind, id }) => `${kind}/${id}`}
            columns={[
              { header: t('packs.name'), cell: ({ name }) => <strong>{name}</strong> },
              { header: t('packs.kind'), cell: ({ kind }) => t(`packs.${kind}`) },
              {
                header: t('packs.origin'),
                cell: ({ origin }) => <Badge>{t(`packs.${origin}`)}</Badge>,
                secondary: true,
              },
              {
                header: t('packs.hash'),
                cell: ({ hash }) => <code title={hash}>{hash.slice(0, 10)}</code>,
                secondary: true,
              },
              { header: t('packs.actions'), cell: actions, align: 'right' },
            ]}
          />
        )}
      </Loaded>
    </div>
  );
}
