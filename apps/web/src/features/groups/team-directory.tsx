'use client';

import { joiningSchema } from '@ludoteca/protocol';
import { Choices, Empty, Field, Input, Loaded, Pager, Section, Select, useClient, useCursorPages } from '@ludoteca/ui';
import { Plus, Shield } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { FormDialog } from '../account/form-dialog';
import { GroupFields } from './group-fields';
import { GroupTiles } from './group-tile';
import { GROUPS } from './queries';
import { useCandidacies } from './team-joining';

export function JoiningField(props: ComponentProps<'select'>): ReactElement {
  const t = useTranslations('groups.teams');
  return (
    <Field label={t('whoJoins')}>
      <Select name="joining" {...props}>
        <Choices values={joiningSchema.options} label={(value) => t(`joining.${value}`)} />
      </Select>
    </Field>
  );
}

export function FoundTeam(): ReactElement {
  const t = useTranslations('groups.teams');
  const client = useClient();
  const router = useRouter();
  return (
    <FormDialog
      prominent
      label={t('found')}
      description={t('foundHint')}
      icon={<Plus />}
      refresh={GROUPS}
      onSubmit={async (read) => {
        const { id } = await client.teams.found({
          name: read('groupName'),
          description: read('description'),
          joining: joiningSchema.parse(read('joining')),
        });
        router.push(`/groups/${id}?tab=members`);
      }}
    >
      <GroupFields />
      <JoiningField defaultValue="request" />
    </FormDialog>
  );
}

export function Candidacies(): ReactElement[] {
  const t = useTranslations('groups.teams');
  const candidacies = useCandidacies().data ?? [];
  return (['invited', 'asked'] as const).flatMap((wanted) => {
    const teams = candidacies.filter(({ status }) => status === wanted).map(({ team }) => team);
    if (teams.length === 0) return [];
    return (
      <Section key={wanted} title={t(`own.${wanted}`)}>
        <GroupTiles groups={teams} />
      </Section>
    );
  });
}

export function TeamDirectory(): ReactElement | null {
  const t = useTranslations('groups.teams');
  const client = useClient();
  const [typed, setTyped] = useState<string | null>(null);
  const search = typed?.trim() ?? '';
  const { query, paging } = useCursorPages([...GROUPS, 'teams', search], (cursor) =>
    client.teams.list({ search, cursor, limit: 12 }),
  );
  if (typed === null && !query.isError && !query.data?.teams.length) return null;
  return (
    <Section title={t('all')}>
      <Field label={t('find')} className="max-w-sm">
        <Input type="search" maxLength={80} value={typed ?? ''} onChange={({ target }) => setTyped(target.value)} />
      </Field>
      <Loaded query={query}>
        {({ teams }) =>
          teams.length > 0 ? <GroupTiles groups={teams} /> : <Empty icon={<Shield />} title={t('none')} />
        }
      </Loaded>
      <Pager {...paging} />
    </Section>
  );
}
