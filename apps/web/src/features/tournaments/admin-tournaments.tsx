'use client';

import type { TournamentSummary } from '@ludoteca/protocol';
import {
  Button,
  ButtonLink,
  type Column,
  Empty,
  Loaded,
  Page,
  Pager,
  Table,
  useClient,
  useCursorPages,
} from '@ludoteca/ui';
import { Plus, Trophy } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { NewTournamentDialog } from './create/new-tournament-dialog';
import { CancelButton, StartButton } from './desk/controls';
import { isOver } from './pairings';
import { Schedule, StatusBadge, Terms, TOURNAMENTS } from './tournament-facts';

type Props = { tournament: TournamentSummary };

export function AdminTournaments(): ReactElement {
  const t = useTranslations('adminTournaments');
  const client = useClient();
  const [isCreating, setCreating] = useState(false);
  const { query, paging } = useCursorPages(
    [...TOURNAMENTS, 'all'],
    (cursor) => client.tournaments.list({ cursor, limit: 20 }),
    {
      refetchInterval: 5000,
    },
  );
  const columns: Column<TournamentSummary>[] = [
    { header: t('name'), cell: (tournament) => <Heading tournament={tournament} /> },
    { header: t('status'), cell: (tournament) => <StatusBadge tournament={tournament} />, secondary: true },
    { header: t('actions'), align: 'right', cell: (tournament) => <Controls tournament={tournament} /> },
  ];
  const create = (
    <Button icon={<Plus />} onClick={() => setCreating(true)}>
      {t('new')}
    </Button>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={create}>
      <Loaded query={query}>
        {({ tournaments }) => (
          <Table
            label={t('title')}
            columns={columns}
            rows={tournaments}
            rowKey={({ id }) => id}
            empty={<Empty icon={<Trophy />} title={t('none')} />}
          />
        )}
      </Loaded>
      <Pager {...paging} />
      {isCreating && <NewTournamentDialog onClose={() => setCreating(false)} onCreated={() => setCreating(false)} />}
    </Page>
  );
}

function Heading({ tournament }: Props): ReactElement {
  return (
    <div className="min-w-40">
      <Link href={`/tournaments/${tournament.id}`} className="link wrap-anywhere">
        {tournament.name}
      </Link>
      <p className="text-muted text-sm">
        <Terms tournament={tournament} />
        <br />
        <Schedule tournament={tournament} />
      </p>
      <p className="sm:hidden">
        <StatusBadge tournament={tournament} />
      </p>
    </div>
  );
}

function Controls({ tournament }: Props): ReactElement {
  const t = useTranslations('tournaments');
  return (
    <div className="flex flex-wrap justify-end gap-2">
      {tournament.status === 'sign-up' && <StartButton tournament={tournament} size="sm" />}
      <ButtonLink size="sm" variant="secondary" href={`/tournaments/${tournament.id}/desk`} prefetch={false}>
        {t('desk')}
      </ButtonLink>
      {!isOver(tournament) && <CancelButton tournament={tournament} size="sm" />}
    </div>
  );
}
