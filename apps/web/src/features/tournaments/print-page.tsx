'use client';

import type { Entrant, Pairing, Tournament } from '@ludoteca/protocol';
import { Button, ButtonLink, type Column, Page, Segmented, Table } from '@ludoteca/ui';
import { Printer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { range } from '../games/seating';
import { RoundSelect } from './pairing-list';
import { currentPairings, currentRound, hasRounds, isOver, scoreOf } from './pairings';
import { useRoster, WithTournament } from './roster';
import { BattleStandings, useStandingColumns } from './standings';
import { Schedule, Terms } from './tournament-facts';

type Props = { tournament: Tournament };

const SHEETS = ['pairings', 'standings'] as const;

export function PrintPage({ id }: { id: string }): ReactElement {
  return (
    <WithTournament id={id} realNames>
      {(tournament) => <Sheets tournament={tournament} />}
    </WithTournament>
  );
}

function Sheets({ tournament }: Props): ReactElement {
  const t = useTranslations('tournaments');
  const [sheet, setSheet] = useState<(typeof SHEETS)[number]>(
    tournament.status === 'running' ? 'pairings' : 'standings',
  );
  const [chosen, setChosen] = useState<number | null>(null);
  const round = sheet === 'pairings' && hasRounds(tournament) && (chosen ?? currentRound(tournament));
  const withoutRounds = isOver(tournament) ? tournament.pairings : currentPairings(tournament);
  return (
    <Page title={tournament.name} lead={<Terms tournament={tournament} />} className="sheet">
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        <Segmented
          label={t('print')}
          value={sheet}
          onChange={setSheet}
          options={SHEETS.map((value) => ({ value, label: t(value) }))}
        />
        {round ? <RoundSelect tournament={tournament} value={round} onChange={setChosen} /> : null}
        <Button icon={<Printer />} onClick={() => print()}>
          {t('print')}
        </Button>
        <ButtonLink variant="secondary" href={`/tournaments/${tournament.id}`}>
          {t('toPage')}
        </ButtonLink>
      </div>
      <h2 className="text-xl">
        {t(sheet)} · {round ? t('round', { round }) : <Schedule tournament={tournament} />}
      </h2>
      {sheet === 'standings' ? (
        <StandingsSheet tournament={tournament} />
      ) : (
        <PairingsSheet
          seats={tournament.seats ?? 2}
          pairings={round ? tournament.pairings.filter((pairing) => pairing.round === round) : withoutRounds}
        />
      )}
    </Page>
  );
}

function StandingsSheet({ tournament }: Props): ReactElement {
  const t = useTranslations('tournaments');
  const { nameOf } = useRoster();
  const noteOn = ({ disqualified, withdrawn }: Entrant): string =>
    disqualified ? ` (${t('disqualified')})` : withdrawn ? ` (${t('withdrawn')})` : '';
  const columns = useStandingColumns(tournament, [
    { header: t('player'), cell: (entrant) => nameOf(entrant) + noteOn(entrant) },
  ]);
  return (
    <>
      {tournament.battle.length > 0 && <BattleStandings tournament={tournament} />}
      <Table label={t('standings')} columns={columns} rows={tournament.entrants} rowKey={({ id }) => id} />
    </>
  );
}

/** A result that is still to come is left blank, to be written in. */
function PairingsSheet({ pairings, seats }: { pairings: readonly Pairing[]; seats: number }): ReactElement {
  const t = useTranslations('tournaments');
  const { nameAt, boardOf } = useRoster();
  const columns: Column<Pairing>[] = [
    { header: t('boardColumn'), className: 'w-12 font-extrabold', cell: boardOf },
    ...range(1, seats).map(
      (number): Column<Pairing> => ({
        header: t('playerColumn', { number }),
        cell: ({ seeds }) => nameAt(seeds[number - 1] ?? null),
      }),
    ),
    {
      header: t('result'),
      className: 'w-36 border-l',
      cell: (pairing) => scoreOf(pairing) ?? (pairing.result && t(`pairing.${pairing.result.reason}`)),
    },
  ];
  return <Table label={t('pairings')} columns={columns} rows={pairings} rowKey={({ number }) => number} />;
}
