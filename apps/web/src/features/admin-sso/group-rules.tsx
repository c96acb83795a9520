'use client';

import type { Client } from '@ludoteca/client';
import type { Group } from '@ludoteca/protocol';
import { Field, Loaded, ReasonField, reasonFrom, Section, Select, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { type Read, TextField } from '../account/form';
import { FormDialog } from '../account/form-dialog';
import { GROUPS } from '../groups/queries';
import { Row, Rows } from '../settings/row';
import type { SsoPanelProps } from './sso-page';

async function everyGroup(client: Client, cursor?: string): Promise<Group[]> {
  const { groups, nextCursor } = await client.adminGroups.list({ limit: 100, cursor });
  return [
    ...groups.filter(({ archivedAt }) => !archivedAt),
    ...(nextCursor ? await everyGroup(client, nextCursor) : []),
  ];
}

/** Which values of the provider's claim put people in which classes and teams. */
export function GroupRules({ settings, change }: SsoPanelProps): ReactElement {
  const t = useTranslations('adminSso');
  const client = useClient();
  const query = useQuery({ queryKey: [...GROUPS, 'every'], queryFn: () => everyGroup(client) });
  const saving = { action: t('save'), done: t('saved') };
  const rules = settings.groups;

  function add(read: Read): Promise<unknown> {
    const [value, groupId] = [read('value').trim(), read('group')];
    const others = rules.filter((rule) => rule.value !== value || rule.groupId !== groupId);
    const role = read('role') === 'leader' ? 'leader' : 'member';
    return change({ groups: [...others, { value, groupId, role }] }, reasonFrom(read('reason')));
  }
  return (
    <Section title={t('groups')} lead={t('groupsLead')}>
      <Loaded query={query}>
        {(groups) => (
          <Rows>
            <Row title={t('claim')} text={settings.groupClaim}>
              <FormDialog
                {...saving}
                label={t('changeClaim')}
                onSubmit={(read) => change({ groupClaim: read('claim') }, reasonFrom(read('reason')))}
              >
                <TextField name="claim" label={t('claim')} hint={t('claimHint')} defaultValue={settings.groupClaim} />
                <ReasonField />
              </FormDialog>
            </Row>
            {rules.map((rule) => (
              <Row
                key={`${rule.value} ${rule.groupId} ${rule.role}`}
                title={groups.find(({ id }) => id === rule.groupId)?.name ?? t('groupGone')}
                text={`${rule.value} → ${t(`roles.${rule.role}`)}`}
              >
                <FormDialog
                  danger
                  label={t('removeRule')}
                  description={t('removeRuleText')}
                  onSubmit={(read) =>
                    change({ groups: rules.filter((each) => each !== rule) }, reasonFrom(read('reason')))
                  }
                >
                  <ReasonField />
                </FormDialog>
              </Row>
            ))}
            <div>
              {groups.length === 0 ? (
                <p className="text-muted">{t('noGroups')}</p>
              ) : (
                <FormDialog {...saving} label={t('addRule')} icon={<Plus />} onSubmit={add}>
                  <TextField name="value" label={t('value')} hint={t('valueHint')} maxLength={256} autoComplete="off" />
                  <Field label={t('group')}>
                    <Select name="group">
                      {groups.map(({ id, name }) => (
                        <option key={id} value={id}>
                          {name}
                        </option>
                      ))}
                    </Select>
                  </Field>
                  <Field label={t('role')}>
                    <Select name="role">
                      <option value="member">{t('roles.member')}</option>
                      <option value="leader">{t('roles.leader')}</option>
                    </Select>
                  </Field>
                  <ReasonField />
                </FormDialog>
              )}
            </div>
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
