'use client';

import type { Entrant, Tournament } from '@ludoteca/protocol';
import { Badge, type Column, Empty, PlayerLink, Table, useMe } from '@ludoteca/ui';
import { Users } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';

interface StandingsProps {
  tournament: Tournament;
  /** What staff may do about each entrant. */
  action?: (entrant: Entrant) => ReactNode;
}

export function Standings({ tournament, action }: StandingsProps): ReactElement {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const me = useMe();
  const who: Column<Entrant> = {
    header: t('player'),
    cell: ({ player, withdrawn }) => (
      <span className="flex flex-wrap items-center gap-2">
        {player ? <PlayerLink name={player.name} guest={player.guest} avatar /> : t('anonymous')}
        {withdrawn && <Badge>{t('withdrawn')}</Badge>}
      </span>
    ),
  };
  const drawn: Column<Entrant>[] = [
    { header: t('rank'), className: 'w-16 font-extrabold', cell: ({ rank }) => rank ?? '–' },
    who,
    { header: t('seed'), align: 'right', secondary: true, cell: ({ seed }) => seed },
  ];
  if (tournament.format !== 'knockout')
    drawn.push({ header: t('points'), align: 'right', cell: ({ points }) => format.number(points) });
  const columns = tournament.pairings.length > 0 ? drawn : [who];
  return (
    <Table
      label={t('players')}
      columns={
        action
          ? [...columns, { header: <span className="sr-only">{t('actions')}</span>, align: 'right', cell: action }]
          : columns
      }
      rows={tournament.entrants}
      rowKey={({ player, seed }) => player?.id ?? seed ?? 0}
      highlight={({ player }) => player !== null && player.id === me?.id}
      empty={<Empty icon={<Users />} title={t('nobody')} />}
    />
  );
}
