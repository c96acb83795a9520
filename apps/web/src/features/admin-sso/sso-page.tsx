'use client';

import type { Api, InputOf, SsoSettings, SsoStatus } from '@ludoteca/protocol';
import {
  Choices,
  CLUB_KEY,
  confirmWithOptionalReason,
  Field,
  Loaded,
  Page,
  ReasonField,
  reasonFrom,
  Section,
  Select,
  Switch,
  Textarea,
  useAction,
  useClient,
} from '@ludoteca/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { type Read, TextField } from '../account/form';
import { FormDialog, Secret } from '../account/form-dialog';
import { IfChanged } from '../admin-club/if-changed';
import { Row, Rows } from '../settings/row';
import { LinkRow } from '../sso/link-row';
import { IDENTITIES } from '../sso/proof';
import { GroupRules } from './group-rules';

const NEWCOMERS = ['registration', 'groups', 'domains'] as const;
const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false } as const;

type Change = InputOf<Api['adminSso']['put']>;
type Put = (change: Change) => Promise<unknown>;

export interface SsoPanelProps {
  settings: SsoSettings;
  change: (changes: Partial<SsoSettings>, reason?: string) => Promise<unknown>;
}

export function SsoPage(): ReactElement {
  const t = useTranslations('adminSso');
  const { adminSso } = useClient();
  const queries = useQueryClient();
  const query = useQuery({ queryKey: [...CLUB_KEY, 'sso'], queryFn: () => adminSso.get() });
  const refresh = (): Promise<unknown> =>
    Promise.all([CLUB_KEY, IDENTITIES].map((queryKey) => queries.invalidateQueries({ queryKey })));
  return (
    <Page title={t('title')} lead={t('lead')} className="*:max-w-3xl">
      <Loaded query={query}>
        {(status) => {
          const { settings } = status;
          const put: Put = (change) => adminSso.put({ ...change, expected: settings }).finally(refresh);
          const panel: SsoPanelProps | null = settings && {
            settings,
            change: (changes, reason) => put({ settings: { ...settings, ...changes }, reason }),
          };
          return (
            <>
              <Provider status={status} put={put} />
              {panel && <WhoComesIn {...panel} />}
              {panel && <GroupRules {...panel} />}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Provider({ status, put }: { status: SsoStatus; put: Put }): ReactElement {
  const t = useTranslations('adminSso');
  const { settings, redirectUri, linked, withoutPassword } = status;
  const save = (read: Read): Promise<unknown> =>
    put({
      settings: { ...settings, name: read('provider'), issuer: read('issuer'), clientId: read('clientId') },
      clientSecret: read('clientSecret'),
      reason: reasonFrom(read('reason')),
    });
  return (
    <Section title={t('provider')}>
      <Rows>
        <div>
          <Secret text={redirectUri} note={t('redirect')} />
        </div>
        <Row title={settings?.name ?? t('none')} text={settings ? settings.issuer : t('noneText')}>
          <FormDialog
            prominent={!settings}
            label={settings ? t('changeProvider') : t('setUp')}
            description={linked > 0 ? t('changeWarning') : undefined}
            action={t('save')}
            done={t('saved')}
            onSubmit={save}
          >
            <TextField
              name="provider"
              label={t('name')}
              hint={t('nameHint')}
              maxLength={40}
              defaultValue={settings?.name}
            />
            <TextField
              name="issuer"
              label={t('issuer')}
              hint={t('issuerHint')}
              type="url"
              defaultValue={settings?.issuer}
              {...AS_TYPED}
            />
            <TextField name="clientId" label={t('clientId')} defaultValue={settings?.clientId} {...AS_TYPED} />
            <TextField
              name="clientSecret"
              label={t('secret')}
              hint={settings ? t('secretKept') : t('secretHint')}
              type="password"
              autoComplete="new-password"
              required={!settings}
            />
            <ReasonField />
          </FormDialog>
        </Row>
        <LinkRow back="/admin/sso" />
        {settings && (
          <Row title={t('accounts')} text={t('accountsText', { linked, withoutPassword })}>
            <FormDialog
              danger
              label={t('remove')}
              description={t('removeWarning', { withoutPassword })}
              onSubmit={(read) => put({ settings: null, reason: reasonFrom(read('reason')) })}
            >
              <ReasonField />
            </FormDialog>
          </Row>
        )}
      </Rows>
    </Section>
  );
}

function WhoComesIn({ settings, change }: SsoPanelProps): ReactElement {
  const t = useTranslations('adminSso');
  const passwords = useAction(async (isOn: boolean) => {
    const question = { title: t('passwordsOff'), body: t('passwordsText'), action: t('switchOff'), danger: true };
    const answer = isOn ? {} : await confirmWithOptionalReason(question);
    if (answer) await change({ passwords: isOn }, answer.reason);
  });
  const save = (read: Read): Promise<unknown> =>
    change(
      {
        domains: read('domains')
          .split(/[\s,;@]+/)
          .filter(Boolean),
        newcomers: NEWCOMERS.find((each) => each === read('newcomers')),
      },
      reasonFrom(read('reason')),
    );
  const domains = settings.domains.join(', ') || t('anyDomain');
  const newcomers = t(`newcomerChoices.${settings.newcomers}`);
  return (
    <Section title={t('who')}>
      <Rows>
        <Row title={domains} text={`${t('newcomers')}: ${newcomers}`}>
          <FormDialog label={t('changeWho')} action={t('save')} done={t('saved')} onSubmit={save}>
            <IfChanged now={`${domains}\n${newcomers}`} />
            <Field label={t('domains')} hint={t('domainsHint')}>
              <Textarea name="domains" defaultValue={settings.domains.join('\n')} {...AS_TYPED} />
            </Field>
            <Field label={t('newcomers')} hint={t('newcomersHint')}>
              <Select name="newcomers" defaultValue={settings.newcomers}>
                <Choices values={NEWCOMERS} label={(value) => t(`newcomerChoices.${value}`)} />
              </Select>
            </Field>
            <ReasonField />
          </FormDialog>
        </Row>
        <Switch
          label={t('passwords')}
          hint={t('passwordsText')}
          checked={settings.passwords}
          onCheckedChange={passwords.mutate}
        />
      </Rows>
    </Section>
  );
}
