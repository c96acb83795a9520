'use client';

import type { LessonMember, MatchSummary } from '@ludoteca/protocol';
import { Badge, ButtonLink, Empty, Loaded, Notice, Section, Table, useClient, useErrorText } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { GraduationCap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { MatchTiles } from '../watch/match-tile';
import { LessonControls } from './lesson-controls';
import { MemberName } from './member-name';
import { GROUPS, type GroupProps } from './queries';

const POLL_MS = 3000;
const TONES = { offline: 'neutral', online: 'success', playing: 'accent' } as const;

export function LessonTab({ group }: GroupProps): ReactElement {
  const t = useTranslations('groups.lesson');
  const client = useClient();
  const errorText = useErrorText();
  const query = useQuery({
    queryKey: [...GROUPS, group.id, 'lesson'],
    queryFn: () => client.lessons.get({ id: group.id }),
    refetchInterval: POLL_MS,
  });
  return (
    <Loaded query={query}>
      {({ members, matches }) =>
        members.length === 0 ? (
          <Empty
            icon={<GraduationCap />}
            title={t('empty')}
            action={<ButtonLink href="?tab=pupils">{t('addPupils')}</ButtonLink>}
          />
        ) : (
          <div className="space-y-6">
            {query.error && <Notice tone="warning">{errorText(query.error)}</Notice>}
            <LessonControls group={group} />
            {matches.length > 0 && (
              <Section title={t('playing')} lead={t('playingLead')}>
                <MatchTiles matches={matches.map((match) => underRealNames(match, members))} />
              </Section>
            )}
            <Register members={members} />
          </div>
        )
      }
    </Loaded>
  );
}

function underRealNames(match: MatchSummary, members: readonly LessonMember[]): MatchSummary {
  const realNameOf = (id: string | null): string | undefined => members.find(({ userId }) => userId === id)?.realName;
  return { ...match, seats: match.seats.map((seat) => ({ ...seat, name: realNameOf(seat.userId) ?? seat.name })) };
}

function Register({ members }: { members: readonly LessonMember[] }): ReactElement {
  const t = useTranslations('groups.lesson');
  const here = members.filter(({ status }) => status !== 'offline').length;
  return (
    <Section title={t('here', { here, count: members.length })} className="max-w-3xl">
      <Table
        label={t('register')}
        rows={members}
        rowKey={({ userId }) => userId}
        columns={[
          { header: t('pupil'), cell: (member) => <MemberName {...member} /> },
          {
            header: t('now'),
            align: 'right',
            cell: ({ status }) => <Badge tone={TONES[status]}>{t(`statuses.${status}`)}</Badge>,
          },
        ]}
      />
    </Section>
  );
}
