'use client';

import { DEFAULT_SCORERS, type Tournament } from '@ludoteca/protocol';
import { ButtonLink, Page, Section } from '@ludoteca/ui';
import { ClipboardList } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { LinkNotice } from '../lobby/link-notice';
import { Brackets } from './bracket';
import { ClashNotice } from './clash-notice';
import { EntryButtons } from './entry';
import { EntryNotice } from './entry-notice';
import { useOrganises } from './organisers';
import { Outcome } from './outcome';
import { PairingList } from './pairing-list';
import { Progress } from './progress';
import { WithTournament } from './roster';
import { ShareButtons } from './share-buttons';
import { BattleStandings, Standings } from './standings';
import { Terms } from './tournament-facts';

export function TournamentPage({ id }: { id: string }): ReactElement {
  return <WithTournament id={id}>{(tournament) => <TournamentView tournament={tournament} />}</WithTournament>;
}

function TournamentView({ tournament }: { tournament: Tournament }): ReactElement {
  const t = useTranslations('tournaments');
  const organises = useOrganises(tournament);
  const { id, name, status, format, battle, pairings } = tournament;
  const rules = tournament.doubleElimination ? t('rules.doubleElimination') : t(`rules.${format}`);
  return (
    <Page title={name} lead={<Terms tournament={tournament} />} actions={<EntryButtons tournament={tournament} />}>
      <Progress tournament={tournament} />
      <LinkNotice />
      <EntryNotice tournament={tournament} />
      <ClashNotice tournament={tournament} />
      <div className="flex flex-wrap gap-2">
        {organises && (
          <ButtonLink size="sm" icon={<ClipboardList />} href={`/tournaments/${id}/desk`}>
            {t('desk')}
          </ButtonLink>
        )}
        <ShareButtons tournament={tournament} />
      </div>
      <Outcome tournament={tournament} />
      {battle.length > 0 && status !== 'sign-up' && (
        <Section title={t('battle')} lead={t('rules.battle', { count: tournament.scorers ?? DEFAULT_SCORERS })}>
          <BattleStandings tournament={tournament} />
        </Section>
      )}
      {format === 'knockout' && <Brackets tournament={tournament} />}
      <Section title={status === 'sign-up' ? t('players') : t('standings')} lead={rules}>
        <Standings tournament={tournament} />
      </Section>
      {pairings.length > 0 && format !== 'knockout' && <PairingList tournament={tournament} />}
    </Page>
  );
}
