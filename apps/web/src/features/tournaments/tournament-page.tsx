'use client';

import type { Tournament } from '@ludoteca/protocol';
import { Loaded, Page, Section } from '@ludoteca/ui';
import { Trophy } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { gameStyle } from '../games/look';
import { LinkNotice } from '../lobby/link-notice';
import { Bracket, Rounds } from './bracket';
import { EntryButton, EntryNotice } from './entry';
import { Standings } from './standings';
import { Schedule, StatusBadge, Terms } from './tournament-facts';
import { useTournament } from './use-tournament';

export function TournamentPage({ id }: { id: string }): ReactElement {
  const query = useTournament(id);
  return (
    <div className={query.data ? undefined : 'm-auto w-full max-w-lg p-4'}>
      <Loaded query={query}>{(tournament) => <TournamentView tournament={tournament} />}</Loaded>
    </div>
  );
}

function TournamentView({ tournament }: { tournament: Tournament }): ReactElement {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const { winners } = tournament;
  const hasDraw = tournament.pairings.length > 0;
  const isKnockout = tournament.format === 'knockout' && !tournament.pairings.some(({ bracket }) => bracket);
  return (
    <div style={gameStyle(tournament.game)}>
      <Page
        title={tournament.name}
        lead={<Terms tournament={tournament} />}
        actions={<EntryButton tournament={tournament} />}
      >
        <p className="-mt-3 flex flex-wrap items-center gap-2 text-muted">
          <StatusBadge tournament={tournament} />
          <Schedule tournament={tournament} />
        </p>
        <LinkNotice />
        <EntryNotice tournament={tournament} />
        {winners.length > 0 && (
          <div className="felt flex animate-rise flex-col items-center gap-1 rounded-card px-4 py-6 text-center shadow-card">
            <Trophy className="size-12 text-lamp" />
            <p className="wrap-anywhere font-display font-semibold text-2xl sm:text-3xl">
              {t('won', { count: winners.length, names: format.list(winners.map(({ name }) => name)) })}
            </p>
          </div>
        )}
        {hasDraw && isKnockout && (
          <Section title={t('bracket')}>
            <Bracket tournament={tournament} />
          </Section>
        )}
        <Section title={hasDraw ? t('standings') : t('players')} lead={t(`rules.${tournament.format}`)}>
          <Standings tournament={tournament} />
        </Section>
        {hasDraw && !isKnockout && (
          <Section title={t('rounds')}>
            <Rounds tournament={tournament} />
          </Section>
        )}
      </Page>
    </div>
  );
}
