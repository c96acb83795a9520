'use client';

import type { Candidacy, Group } from '@ludoteca/protocol';
import { Badge, Button, confirm, Section, useAction, useClient } from '@ludoteca/ui';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { People, Person } from '../friends/people';
import { PersonPicker } from './person-picker';
import { GROUPS, type GroupProps } from './queries';

const POLL_MS = 15_000;

export function useCandidacies(): UseQueryResult<{ team: Group; status: Candidacy }[]> {
  const client = useClient();
  return useQuery({
    queryKey: [...GROUPS, 'candidacies'],
    queryFn: async () => (await client.teams.pending()).candidacies,
    refetchInterval: POLL_MS,
  });
}

/** The way into a team, or out of it. */
export function TeamDoor({ group, userId }: GroupProps & { userId: string }): ReactElement | null {
  const t = useTranslations('groups.teams');
  const client = useClient();
  const { id, name, role, joining } = group;
  const candidacies = useCandidacies().data;
  const status = candidacies?.find(({ team }) => team.id === id)?.status;
  const join = useAction(() => client.teams.join({ id }), { refresh: GROUPS });
  const decline = useAction(() => client.teams.decline({ id, userId }), { refresh: GROUPS });
  const leave = useAction(
    async () => {
      if (await confirm({ title: t('leaveTitle', { name }), action: t('leave'), danger: true }))
        await client.groups.removeMember({ id, userId });
    },
    { refresh: GROUPS },
  );
  if (role) {
    return (
      <Button variant="secondary" onClick={() => leave.mutate()}>
        {t('leave')}
      </Button>
    );
  }
  if (!candidacies) return null;
  const way = status ?? joining;
  return (
    <>
      {way === 'asked' && <Badge tone="warning">{t('waiting')}</Badge>}
      {way !== 'asked' && way !== 'invitation' && (
        <Button loading={join.isPending} onClick={() => join.mutate()}>
          {t(`join.${way}`)}
        </Button>
      )}
      {status && (
        <Button variant="secondary" loading={decline.isPending} onClick={() => decline.mutate()}>
          {status === 'asked' ? t('withdraw') : t('decline')}
        </Button>
      )}
    </>
  );
}

/** For a team's leaders: who is waiting at its door, and inviting more. */
export function Recruiting({ group: { id } }: GroupProps): ReactElement {
  const t = useTranslations('groups.teams');
  const client = useClient();
  const { data } = useQuery({
    queryKey: [...GROUPS, id, 'candidates'],
    queryFn: () => client.teams.candidates({ id }),
    refetchInterval: POLL_MS,
  });
  const invite = useAction((userId: string) => client.teams.invite({ id, userId }), { refresh: GROUPS });
  const decline = useAction((userId: string) => client.teams.decline({ id, userId }), { refresh: GROUPS });
  return (
    <>
      <PersonPicker
        label={t('inviteSomeone')}
        description={t('inviteHint')}
        actions={(userId, close) => (
          <Button size="sm" disabled={invite.isPending} onClick={() => invite.mutate(userId, { onSuccess: close })}>
            {t('invite')}
          </Button>
        )}
      />
      {data && data.candidates.length > 0 && (
        <Section title={t('candidates')}>
          <People label={t('candidates')}>
            {data.candidates.map(({ userId, name, status }) => (
              <Person key={userId} name={name} note={<Badge>{t(`statuses.${status}`)}</Badge>}>
                {status === 'asked' && (
                  <Button size="sm" onClick={() => invite.mutate(userId)}>
                    {t('letIn')}
                  </Button>
                )}
                <Button size="sm" variant="secondary" onClick={() => decline.mutate(userId)}>
                  {status === 'asked' ? t('decline') : t('withdraw')}
                </Button>
              </Person>
            ))}
          </People>
        </Section>
      )}
    </>
  );
}
