'use client';

import type { LobbyPlayer, TournamentSummary } from '@ludoteca/protocol';
import {
  Button,
  type Column,
  confirmWithOptionalReason,
  confirmWithReason,
  Dialog,
  Empty,
  Loaded,
  Page,
  Pager,
  Table,
  useAction,
  useClient,
  useCursorPages,
} from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { Plus, Trophy } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { NewTournamentDialog } from './new-tournament-dialog';
import { Standings } from './standings';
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
      {isCreating && <NewTournamentDialog onClose={() => setCreating(false)} />}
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

function Controls({ tournament }: Props): ReactElement | null {
  const t = useTranslations('adminTournaments');
  const client = useClient();
  const [showsPlayers, setShowsPlayers] = useState(false);
  const { id, name, status } = tournament;
  const start = useAction(
    async () => {
      const question = { title: t('startTitle', { name }), body: t('startBody'), action: t('start') };
      const answer = await confirmWithOptionalReason(question);
      if (answer) await client.adminTournaments.start({ id, ...answer });
    },
    { refresh: TOURNAMENTS },
  );
  const cancel = useAction(
    async () => {
      const reason = await confirmWithReason({
        title: t('cancelTitle', { name }),
        body: t('cancelBody'),
        action: t('cancel'),
        danger: true,
      });
      if (reason !== null) await client.adminTournaments.cancel({ id, reason });
    },
    { refresh: TOURNAMENTS },
  );
  if (status === 'finished' || status === 'cancelled') return null;
  return (
    <div className="flex flex-wrap justify-end gap-2">
      {status === 'sign-up' && (
        <Button size="sm" onClick={() => start.mutate()}>
          {t('start')}
        </Button>
      )}
      <Button size="sm" variant="secondary" onClick={() => setShowsPlayers(true)}>
        {t('players')}
      </Button>
      <Button size="sm" variant="secondary" onClick={() => cancel.mutate()}>
        {t('cancel')}
      </Button>
      <Dialog open={showsPlayers} onOpenChange={setShowsPlayers} size="lg" title={name}>
        <Entrants id={id} />
      </Dialog>
    </div>
  );
}

function Entrants({ id }: { id: string }): ReactElement {
  const t = useTranslations('adminTournaments');
  const client = useClient();
  const query = useQuery({ queryKey: [...TOURNAMENTS, id], queryFn: () => client.tournaments.get({ id }) });
  const { mutate: remove } = useAction(
    async ({ id: userId, name }: LobbyPlayer) => {
      const reason = await confirmWithReason({ title: t('removeTitle', { name }), action: t('remove'), danger: true });
      if (reason !== null) await client.adminTournaments.removePlayer({ id, userId, reason });
    },
    { refresh: TOURNAMENTS },
  );
  return (
    <Loaded query={query}>
      {(tournament) => (
        <Standings
          tournament={tournament}
          action={({ player, withdrawn }) =>
            player &&
            !withdrawn && (
              <Button size="sm" variant="secondary" onClick={() => remove(player)}>
                {t('remove')}
              </Button>
            )
          }
        />
      )}
    </Loaded>
  );
}
