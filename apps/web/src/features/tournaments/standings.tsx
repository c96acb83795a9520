'use client';

import type { Entrant, Tournament, TournamentFormat } from '@ludoteca/protocol';
import { Badge, type Column, Empty, PlayerLink, Table, useMe } from '@ludoteca/ui';
import { Flame, Users } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { useRoster } from './roster';

/** In the order of `Entrant.tieBreaks`. */
const TIE_BREAKS: Record<TournamentFormat, readonly string[]> = {
  swiss: ['buchholzCut', 'buchholz', 'sonnebornBerger', 'wins'],
  'round-robin': ['sonnebornBerger'],
  arena: ['opposition'],
  knockout: [],
};
const SHOWN_SCORES = 16;

interface StandingsProps {
  tournament: Tournament;
  /** What an organiser may do about each entrant. */
  action?: (entrant: Entrant) => ReactNode;
}

export function Standings({ tournament, action }: StandingsProps): ReactElement {
  const t = useTranslations('tournaments');
  const me = useMe();
  const who: Column<Entrant> = {
    header: t('player'),
    cell: (entrant) => <Who tournament={tournament} entrant={entrant} />,
  };
  const scores: Column<Entrant> = {
    header: t('scores'),
    secondary: true,
    className: 'text-muted tabular-nums',
    cell: ({ scores = [] }) => `${scores.length > SHOWN_SCORES ? '… ' : ''}${scores.slice(-SHOWN_SCORES).join(' ')}`,
  };
  const columns = useStandingColumns(tournament, tournament.format === 'arena' ? [who, scores] : [who]);
  const actions: Column<Entrant>[] = action
    ? [{ header: <span className="sr-only">{t('actions')}</span>, align: 'right', cell: action }]
    : [];
  return (
    <Table
      label={t('players')}
      columns={[...(tournament.status === 'sign-up' ? [who] : columns), ...actions]}
      rows={tournament.entrants}
      rowKey={({ id }) => id}
      highlight={({ player }) => player !== null && player.id === me?.id}
      empty={<Empty icon={<Users />} title={t('nobody')} />}
    />
  );
}

/** The rank, the columns given, and then the figures that decide the rank. */
export function useStandingColumns({ format: kind }: Tournament, middle: Column<Entrant>[]): Column<Entrant>[] {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const rank: Column<Entrant> = {
    header: t('rank'),
    className: 'w-12 font-extrabold',
    cell: ({ rank }) => rank ?? '–',
  };
  if (kind === 'knockout') return [rank, ...middle, { header: t('seed'), align: 'right', cell: ({ seed }) => seed }];
  return [
    rank,
    ...middle,
    { header: t('points'), align: 'right', className: 'font-extrabold', cell: ({ points }) => format.number(points) },
    ...TIE_BREAKS[kind].map(
      (name, at): Column<Entrant> => ({
        header: t(`tieBreaks.${name}`),
        align: 'right',
        secondary: true,
        className: 'text-muted',
        cell: ({ tieBreaks }) => format.number(tieBreaks[at] ?? 0),
      }),
    ),
  ];
}

export function Streak({ tournament, entrant }: { tournament: Tournament; entrant: Entrant }): ReactElement | null {
  const t = useTranslations('tournaments');
  if (!entrant.onStreak || tournament.status !== 'running') return null;
  return <Flame role="img" aria-label={t('onStreak')} className="size-[1.1em] shrink-0 fill-lamp text-[#c9622f]" />;
}

function Who({ tournament, entrant }: { tournament: Tournament; entrant: Entrant }): ReactElement {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const name = useRoster().nameOf(entrant);
  const { player, withdrawn, disqualified, paused, byes = [], groupId } = entrant;
  const hasProfile = player && !player.id.startsWith('walk-in-');
  const side = tournament.groups.find(({ id }) => id === groupId);
  return (
    <span className="flex flex-wrap items-center gap-x-2">
      {(!hasProfile || name !== player.name) && <bdi className="wrap-anywhere font-bold">{name}</bdi>}
      {hasProfile && name === player.name && <PlayerLink name={name} guest={player.guest} avatar />}
      {hasProfile && name !== player.name && name !== t('anonymous') && (
        <PlayerLink name={player.name} className="font-normal text-muted text-sm" />
      )}
      <Streak tournament={tournament} entrant={entrant} />
      {side && <bdi className="wrap-anywhere text-muted text-sm">{side.name}</bdi>}
      {disqualified ? <Badge tone="danger">{t('disqualified')}</Badge> : withdrawn && <Badge>{t('withdrawn')}</Badge>}
      {paused && !withdrawn && tournament.status !== 'finished' && <Badge tone="warning">{t('onBreak')}</Badge>}
      {byes.length > 0 && <Badge>{t('byesIn', { rounds: format.list(byes.map(String)) })}</Badge>}
    </span>
  );
}

export function BattleStandings({ tournament: { battle, groups } }: { tournament: Tournament }): ReactElement {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const columns: Column<Tournament['battle'][number]>[] = [
    { header: t('rank'), className: 'w-12 font-extrabold', cell: ({ rank }) => rank },
    {
      header: t('group'),
      className: 'wrap-anywhere font-bold',
      cell: ({ groupId }) => groups.find(({ id }) => id === groupId)?.name,
    },
    { header: t('points'), align: 'right', className: 'font-extrabold', cell: ({ points }) => format.number(points) },
  ];
  return <Table label={t('battle')} columns={columns} rows={battle} rowKey={({ groupId }) => groupId} />;
}
