'use client';

import type { Invitation } from '@ludoteca/protocol';
import {
  Button,
  ButtonLink,
  type Column,
  confirmWithReason,
  Empty,
  Loaded,
  Notice,
  Page,
  Pager,
  ReasonField,
  RelativeTime,
  reasonFrom,
  Table,
  useAction,
  useClient,
  useClub,
  useCursorPages,
} from '@ludoteca/ui';
import { Plus, Ticket } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { TextField } from '../account/form';
import { FormDialog, Secret } from '../account/form-dialog';
import { actionColumn } from '../account/tables';

const refresh = ['admin', 'invitations'];

export function InvitationsPage(): ReactElement {
  const t = useTranslations('adminClub.invitations');
  const { adminClub } = useClient();
  const registration = useClub().data?.switches.registration;
  const { query, paging } = useCursorPages(refresh, (cursor) => adminClub.invitations({ cursor, limit: 25 }));
  const revoke = useAction((input: { id: string; reason: string }) => adminClub.revokeInvitation(input), { refresh });

  async function ask({ id }: Invitation): Promise<void> {
    const question = { title: t('revokeTitle'), body: t('revokeText'), action: t('revoke'), danger: true };
    const reason = await confirmWithReason(question);
    if (reason) revoke.mutate({ id, reason });
  }
  const columns: Column<Invitation>[] = [
    { header: t('note'), cell: ({ note }) => <b className="wrap-anywhere">{note || '–'}</b> },
    { header: t('used'), cell: ({ uses, maxUses }) => `${uses} / ${maxUses}`, className: 'whitespace-nowrap' },
    { header: t('expires'), cell: ({ expiresAt }) => <RelativeTime date={expiresAt} />, secondary: true },
    actionColumn(t('revoke'), (invitation) => (
      <Button variant="secondary" size="sm" onClick={() => ask(invitation)}>
        {t('revoke')}
      </Button>
    )),
  ];
  const toSwitches = (
    <ButtonLink href="/admin/switches" variant="secondary" size="sm">
      {t('switches')}
    </ButtonLink>
  );
  const empty = <Empty icon={<Ticket />} title={t('empty')} />;
  return (
    <Page title={t('title')} lead={t('lead')} actions={<NewInvitation />}>
      {registration && registration !== 'invite-only' && <Notice action={toSwitches}>{t('unused')}</Notice>}
      <Loaded query={query}>
        {({ invitations }) => (
          <Table label={t('title')} rows={invitations} rowKey={({ id }) => id} columns={columns} empty={empty} />
        )}
      </Loaded>
      <Pager {...paging} />
    </Page>
  );
}

function NewInvitation(): ReactElement {
  const t = useTranslations('adminClub.invitations');
  const { adminClub } = useClient();
  return (
    <FormDialog
      prominent
      label={t('new')}
      icon={<Plus />}
      action={t('create')}
      refresh={refresh}
      onSubmit={(read) =>
        adminClub.invite({
          note: read('note'),
          maxUses: Number(read('maxUses')),
          days: Number(read('days')),
          reason: reasonFrom(read('reason')),
        })
      }
      result={({ url, code }) => (
        <div className="space-y-4">
          <Secret text={url} note={t('linkNote')} />
          <Secret text={code} note={t('codeNote')} />
        </div>
      )}
    >
      <TextField name="note" label={t('note')} maxLength={120} autoComplete="off" />
      <TextField name="maxUses" label={t('people')} type="number" min={1} max={10_000} defaultValue={30} />
      <TextField name="days" label={t('days')} type="number" min={1} max={365} defaultValue={14} />
      <ReasonField />
    </FormDialog>
  );
}
