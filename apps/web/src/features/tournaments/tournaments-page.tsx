'use client';

import type { TournamentSummary } from '@ludoteca/protocol';
import { Card, Empty, Loaded, Page, Pager, Section, useClient, useCursorPages } from '@ludoteca/ui';
import { Trophy } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { GameCover, gameStyle } from '../games/look';
import type { GroupProps } from '../groups/queries';
import { OrganiseButton } from './create/organise-button';
import { Schedule, StatusBadge, Terms, TOURNAMENTS } from './tournament-facts';

export function TournamentsPage(): ReactElement {
  const t = useTranslations('tournaments');
  return (
    <Page title={t('title')} lead={t('lead')} actions={<OrganiseButton />}>
      <Shelves />
    </Page>
  );
}

export function GroupTournaments({ group }: GroupProps): ReactElement {
  return (
    <div className="space-y-6">
      {!group.archivedAt && <OrganiseButton groupId={group.id} />}
      <Shelves groupId={group.id} />
    </div>
  );
}

function Shelves({ groupId }: { groupId?: string }): ReactElement {
  const t = useTranslations('tournaments');
  const client = useClient();
  const page = (when: 'current' | 'past') => (cursor: string | undefined) =>
    client.tournaments.list({ when, groupId, cursor, limit: 12 });
  const current = useCursorPages([...TOURNAMENTS, 'current', groupId], page('current'), { refetchInterval: 15_000 });
  const past = useCursorPages([...TOURNAMENTS, 'past', groupId], page('past'));
  return (
    <>
      <Loaded query={current.query}>
        {({ tournaments }) =>
          tournaments.length > 0 ? (
            <Shelf tournaments={tournaments} />
          ) : (
            <Empty icon={<Trophy />} title={t('none')}>
              {t('noneHint')}
            </Empty>
          )
        }
      </Loaded>
      <Pager {...current.paging} />
      {past.query.data && past.query.data.tournaments.length > 0 && (
        <Section title={t('past')}>
          <Shelf tournaments={past.query.data.tournaments} />
          <Pager {...past.paging} />
        </Section>
      )}
    </>
  );
}

function Shelf({ tournaments }: { tournaments: readonly TournamentSummary[] }): ReactElement {
  return (
    <ul className="grid grid-cols-1 gap-4 md:grid-cols-2">
      {tournaments.map((tournament) => (
        <li key={tournament.id} style={gameStyle(tournament.game)}>
          <Link href={`/tournaments/${tournament.id}`} className="group block h-full rounded-card">
            <Card flush className="flex h-full transition group-hover:shadow-lifted">
              <GameCover game={tournament.game} className="w-20 border-accent border-r-4 sm:w-36" />
              <div className="min-w-0 space-y-1 p-4">
                <StatusBadge tournament={tournament} />
                <p className="wrap-anywhere font-display font-semibold text-xl group-hover:text-accent-ink">
                  {tournament.name}
                </p>
                <p className="text-sm">
                  <Terms tournament={tournament} />
                </p>
                <p className="text-muted text-sm">
                  <Schedule tournament={tournament} />
                </p>
                {tournament.winners.length > 0 && (
                  <p className="wrap-anywhere flex items-center gap-1.5 font-bold">
                    <Trophy className="size-4 shrink-0 text-warning" />
                    {tournament.winners.map(({ name }) => name).join(', ')}
                  </p>
                )}
              </div>
            </Card>
          </Link>
        </li>
      ))}
    </ul>
  );
}
