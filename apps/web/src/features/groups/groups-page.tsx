'use client';

import { Empty, Loaded, Page, Section, useClient, useClub, useMe } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { UsersRound } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { RegisterLink } from '../account/register-link';
import { Gate } from '../lobby/gate';
import { GroupTiles } from './group-tile';
import { GROUPS } from './queries';
import { Candidacies, FoundTeam, TeamDirectory } from './team-directory';

export function GroupsPage(): ReactElement {
  const t = useTranslations('groups');
  const mayFound = useMayFoundTeam();
  return (
    <Gate title={t('title')}>
      {(me) => (
        <Page title={t('title')} lead={t('lead')} actions={mayFound && <FoundTeam />}>
          {me.guest ? (
            <Empty
              icon={<UsersRound />}
              title={t('membersOnly')}
              action={<RegisterLink>{t('register')}</RegisterLink>}
            />
          ) : (
            <>
              <Candidacies />
              <OwnGroups />
              <TeamDirectory />
            </>
          )}
        </Page>
      )}
    </Gate>
  );
}

function useMayFoundTeam(): boolean {
  const client = useClient();
  const isMember = useMe()?.guest === false;
  const isAllowed = useClub().data?.switches.teams ?? false;
  const account = useQuery({ queryKey: ['account'], queryFn: () => client.me.account(), enabled: isMember });
  return isAllowed && account.data?.pupil === null;
}

function OwnGroups(): ReactElement {
  const t = useTranslations('groups');
  const client = useClient();
  const query = useQuery({ queryKey: [...GROUPS, 'own'], queryFn: () => client.groups.own() });
  return (
    <Loaded query={query}>
      {({ groups }) => {
        const current = groups.filter(({ archivedAt }) => !archivedAt);
        const archived = groups.filter(({ archivedAt }) => archivedAt);
        return (
          <>
            <Section title={t('yours')}>
              {current.length > 0 ? (
                <GroupTiles groups={current} />
              ) : (
                <Empty icon={<UsersRound />} title={t('none')}>
                  {t('noneHint')}
                </Empty>
              )}
            </Section>
            {archived.length > 0 && (
              <Section title={t('archive')}>
                <GroupTiles groups={archived} />
              </Section>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
