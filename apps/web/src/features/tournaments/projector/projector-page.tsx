'use client';

import type { Tournament } from '@ludoteca/protocol';
import { IconButton, useFullScreen } from '@ludoteca/ui';
import { Maximize, Minimize } from 'lucide-react';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { LinkNotice } from '../../lobby/link-notice';
import { Outcome } from '../outcome';
import { TournamentClock } from '../progress';
import { WithTournament } from '../roster';
import { RoundInPlay, Terms } from '../tournament-facts';
import { ProjectedPairings, ProjectedStandings } from './lists';
import { TopBoard, useTopPairing } from './top-board';

export function ProjectorPage({ id }: { id: string }): ReactElement {
  return <WithTournament id={id}>{(tournament) => <Projection tournament={tournament} />}</WithTournament>;
}

/** Everything is measured in the size of its text, and that in the window's, so it fills any screen and never scrolls. */
function Projection({ tournament }: { tournament: Tournament }): ReactElement {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const fullScreen = useFullScreen();
  const top = useTopPairing(tournament);
  const { id, name, status, pausedAt, battle, groups } = tournament;
  const sides = battle.map(
    ({ groupId, points }) => `${groups.find((one) => one.id === groupId)?.name} ${format.number(points)}`,
  );
  return (
    <div
      id="projector"
      className="felt flex min-h-dvh flex-col gap-[0.8em] p-[1em] lg:fixed lg:inset-0 lg:text-[min(2.5vh,1.4vw)]"
    >
      <header className="flex items-center gap-x-[1em] max-lg:flex-wrap">
        <div className="min-w-0 flex-1 basis-60">
          <h1 className="truncate text-[2em] leading-tight">
            <Link href={`/tournaments/${id}`}>{name}</Link>
          </h1>
          <p className="truncate">
            {sides.length > 0 ? <b>{sides.join(' · ')}</b> : <Terms tournament={tournament} />}
          </p>
        </div>
        <LinkNotice />
        <p className="font-display font-semibold text-[1.8em] text-lamp empty:hidden">
          {pausedAt ? (
            t('paused')
          ) : status === 'running' ? (
            <RoundInPlay tournament={tournament} />
          ) : (
            t(`statuses.${status}`)
          )}
        </p>
        <TournamentClock tournament={tournament} className="text-[2.2em] leading-snug" />
        {fullScreen.available && (
          <IconButton
            label={t('fullScreen')}
            icon={fullScreen.active ? <Minimize /> : <Maximize />}
            onClick={fullScreen.toggle}
          />
        )}
      </header>
      <div className="flex min-h-0 flex-1 gap-[1em] max-lg:flex-col">
        <ProjectedStandings tournament={tournament} />
        {status === 'running' && <ProjectedPairings tournament={tournament} />}
        {top && <TopBoard pairing={top} />}
        {status === 'finished' && (
          <div className="min-w-0 flex-1 self-center max-lg:w-full [&_[role=status]]:text-ink">
            <Outcome tournament={tournament} />
          </div>
        )}
      </div>
    </div>
  );
}
