'use client';

import type { Webhook } from '@ludoteca/protocol';
import {
  Button,
  confirmWithReason,
  Empty,
  Loaded,
  Notice,
  Page,
  Section,
  useAction,
  useClient,
  useClub,
} from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { Plus, Webhook as WebhookIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { FormDialog, Secret } from '../account/form-dialog';
import { DeliveryLog, WEBHOOKS as refresh } from './delivery-log';
import { readWebhook, WebhookFields } from './webhook-fields';

export function WebhooksPage(): ReactElement {
  const t = useTranslations('adminWebhooks');
  const { adminWebhooks } = useClient();
  const query = useQuery({ queryKey: refresh, queryFn: () => adminWebhooks.list() });
  const add = (
    <FormDialog
      prominent
      label={t('new')}
      icon={<Plus />}
      action={t('add')}
      refresh={refresh}
      onSubmit={(read) => adminWebhooks.create(readWebhook(read))}
      result={({ secret }) => <Secret text={secret} note={t('secretNote')} />}
    >
      <WebhookFields />
    </FormDialog>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={add}>
      <Loaded query={query}>
        {({ webhooks }) =>
          webhooks.length > 0 ? (
            webhooks.map((webhook) => <WebhookSection key={webhook.id} webhook={webhook} />)
          ) : (
            <Empty icon={<WebhookIcon />} title={t('empty')} />
          )
        }
      </Loaded>
    </Page>
  );
}

function WebhookSection({ webhook }: { webhook: Webhook }): ReactElement {
  const t = useTranslations('adminWebhooks');
  const { adminWebhooks } = useClient();
  const { id, url, format, topics, enabled, forMembers } = webhook;
  const isSilenced = useClub().data?.closed && !forMembers;
  const test = useAction(() => adminWebhooks.test({ id }), { refresh });
  const turn = useAction((on: boolean) => adminWebhooks.change({ id, enabled: on }), { refresh });
  const remove = useAction((reason: string) => adminWebhooks.remove({ id, reason }), { refresh });

  async function askToRemove(): Promise<void> {
    const question = { title: t('removeTitle'), body: t('removeText'), action: t('remove'), danger: true };
    const reason = await confirmWithReason(question);
    if (reason) remove.mutate(reason);
  }
  const actions = (
    <>
      <Button variant="secondary" size="sm" loading={test.isPending} onClick={() => test.mutate()}>
        {t('test')}
      </Button>
      <FormDialog
        label={t('edit')}
        action={t('save')}
        refresh={refresh}
        onSubmit={(read) => adminWebhooks.change({ id, ...readWebhook(read) })}
      >
        <WebhookFields webhook={webhook} />
      </FormDialog>
      <Button variant="secondary" size="sm" loading={turn.isPending} onClick={() => turn.mutate(!enabled)}>
        {enabled ? t('turnOff') : t('turnOn')}
      </Button>
      <Button variant="secondary" size="sm" onClick={askToRemove}>
        <span className="text-danger">{t('remove')}</span>
      </Button>
    </>
  );
  const facts = [t(`formats.${format}`), ...topics.map((topic) => t(`topics.${topic}`))].join(' · ');
  return (
    <Section title={<span className="wrap-anywhere">{new URL(url).host}</span>} lead={facts} actions={actions}>
      {!enabled && <Notice tone="warning">{t('off')}</Notice>}
      {enabled && isSilenced && <Notice tone="warning">{t('silenced')}</Notice>}
      <DeliveryLog id={id} />
    </Section>
  );
}
