'use client';

import type { ClassSettings } from '@ludoteca/protocol';
import { Card, Choices, Field, Select, Switch, useAction, useClient } from '@ludoteca/ui';
import { Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { FormDialog } from '../account/form-dialog';
import { GroupFields } from './group-fields';
import { GROUPS, type GroupProps } from './queries';
import { TeamSettings } from './team-settings';

const CHOICES = { meet: ['class', 'club'], talk: ['off', 'phrases', 'text'] } as const;

export function SettingsTab({ group }: GroupProps): ReactElement {
  const t = useTranslations('groups.settings');
  const client = useClient();
  // Only what was edited is sent, so that another leader's change to the rest stands.
  const ifEdited = (typed: string, shown: string): string | undefined => (typed === shown ? undefined : typed);
  return (
    <div className="max-w-xl space-y-4">
      <FormDialog
        label={t('edit')}
        action={t('save')}
        icon={<Pencil />}
        refresh={GROUPS}
        onSubmit={(read) =>
          client.groups.change({
            id: group.id,
            name: ifEdited(read('groupName'), group.name),
            description: ifEdited(read('description'), group.description),
          })
        }
      >
        <GroupFields group={group} />
      </FormDialog>
      {group.kind === 'team' && <TeamSettings group={group} />}
      {group.settings && <ClassRules id={group.id} settings={group.settings} />}
    </div>
  );
}

function ClassRules({ id, settings }: { id: string; settings: ClassSettings }): ReactElement {
  const t = useTranslations('groups.settings');
  const client = useClient();
  const change = useAction((changes: Partial<ClassSettings>) => client.groups.change({ id, settings: changes }), {
    refresh: GROUPS,
    done: t('saved'),
  });
  const shown = { ...settings, ...(change.isPending && change.variables) };
  return (
    <Card className="space-y-5">
      {(['meet', 'talk'] as const).map((key) => (
        <Field key={key} label={t(`${key}.label`)} hint={t(`${key}.hints.${shown[key]}`)}>
          <Select value={shown[key]} onChange={({ target }) => change.mutate({ [key]: target.value })}>
            <Choices values={CHOICES[key]} label={(value) => t(`${key}.values.${value}`)} />
          </Select>
        </Field>
      ))}
      <Switch
        label={t('notices.label')}
        hint={t('notices.hint')}
        checked={shown.notices}
        onCheckedChange={(notices) => change.mutate({ notices })}
      />
      <p className="text-muted text-sm">{t('strictest')}</p>
    </Card>
  );
}
