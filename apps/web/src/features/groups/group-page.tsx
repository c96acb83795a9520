'use client';

import type { User } from '@ludoteca/protocol';
import { Notice, Page, Tabs } from '@ludoteca/ui';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { LoadedPage } from '../../shell/loaded-page';
import { HomeworkTab } from '../homework/homework-tab';
import { Gate } from '../lobby/gate';
import { GroupTournaments } from '../tournaments/tournaments-page';
import { BoardsTab } from './boards-tab';
import { ChatTab } from './chat-tab';
import { GroupFacts } from './group-tile';
import { LessonTab } from './lesson-tab';
import { MembersTab } from './members-tab';
import { PupilsTab } from './pupils-tab';
import { type GroupProps, runs, useGroup } from './queries';
import { ReportTab } from './report-tab';
import { SettingsTab } from './settings-tab';
import { TeamDoor } from './team-joining';

export function GroupPage({ id }: { id: string }): ReactElement {
  const t = useTranslations('groups');
  return <Gate title={t('title')}>{(me) => <LoadedGroup id={id} me={me} />}</Gate>;
}

function LoadedGroup({ id, me }: { id: string; me: User }): ReactElement {
  return <LoadedPage query={useGroup(id)}>{(group) => <GroupView group={group} me={me} />}</LoadedPage>;
}

function GroupView({ group, me }: GroupProps & { me: User }): ReactElement {
  const t = useTranslations('groups');
  const asked = useSearchParams().get('tab');
  const isRunning = runs(me, group);
  const isTeaching = isRunning && group.kind === 'class';
  const hasRoom = !group.archivedAt && (group.role !== null || me.role !== 'player');
  const tabs = [
    { id: 'lesson', Tab: LessonTab, shown: isTeaching && !group.archivedAt },
    { id: 'pupils', Tab: PupilsTab, shown: isTeaching },
    { id: 'chat', Tab: ChatTab, shown: hasRoom || isRunning },
    { id: 'homework', Tab: HomeworkTab, shown: group.kind === 'class' && (group.role !== null || isRunning) },
    { id: 'report', Tab: ReportTab, shown: isTeaching },
    { id: 'boards', Tab: BoardsTab, shown: true },
    { id: 'members', Tab: MembersTab, shown: true },
    { id: 'tournaments', Tab: GroupTournaments, shown: true },
    { id: 'settings', Tab: SettingsTab, shown: isRunning },
  ].filter(({ shown }) => shown);
  return (
    <Page
      title={group.name}
      lead={<GroupFacts group={group} />}
      actions={group.kind === 'team' && <TeamDoor group={group} userId={me.id} />}
    >
      {group.settings?.playStopped && !isRunning && !group.archivedAt && (
        <Notice tone="warning">{t('playStopped')}</Notice>
      )}
      {group.description && <p className="wrap-anywhere max-w-3xl whitespace-pre-line">{group.description}</p>}
      <Tabs
        label={group.name}
        value={(tabs.find(({ id }) => id === asked) ?? tabs[0])?.id}
        onChange={(id) => history.replaceState(null, '', `?tab=${id}`)}
        tabs={tabs.map(({ id, Tab }) => ({ id, label: t(`tabs.${id}`), content: <Tab group={group} /> }))}
      />
    </Page>
  );
}
