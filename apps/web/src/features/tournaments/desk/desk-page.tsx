'use client';

import type { Pairing, Tournament } from '@ludoteca/protocol';
import { ButtonLink, Loading, Notice, Page, Section } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { LinkNotice } from '../../lobby/link-notice';
import { useEntersOthers, useOrganises } from '../organisers';
import { Outcome } from '../outcome';
import { PairingList } from '../pairing-list';
import { takesEntries } from '../pairings';
import { Progress } from '../progress';
import { WithTournament } from '../roster';
import { ShareButtons } from '../share-buttons';
import { Standings } from '../standings';
import { Terms } from '../tournament-facts';
import { Controls } from './controls';
import { EnterButtons } from './enter-buttons';
import { EntrantMenu } from './entrant-menu';
import { ResultButtons } from './result-buttons';
import { ResultDialog } from './result-dialog';

type Props = { tournament: Tournament };

export function DeskPage({ id }: { id: string }): ReactElement {
  return (
    <WithTournament id={id} realNames>
      {(tournament) => <Desk tournament={tournament} />}
    </WithTournament>
  );
}

function Desk({ tournament }: Props): ReactElement {
  const t = useTranslations('tournaments');
  const desk = useTranslations('desk');
  const organises = useOrganises(tournament);
  const toPage = (
    <ButtonLink size="sm" variant="secondary" href={`/tournaments/${tournament.id}`}>
      {t('toPage')}
    </ButtonLink>
  );
  const actions = (
    <>
      {toPage}
      <ShareButtons tournament={tournament} />
    </>
  );
  return (
    <Page title={tournament.name} lead={<Terms tournament={tournament} />} actions={actions}>
      <Progress tournament={tournament} />
      <LinkNotice />
      {organises === undefined && <Loading />}
      {organises === false && <Notice tone="warning">{desk('notYours')}</Notice>}
      {organises && <Tools tournament={tournament} />}
    </Page>
  );
}

function Tools({ tournament }: Props): ReactElement {
  const t = useTranslations('tournaments');
  // As it was when it was chosen: the round may move on behind the dialog.
  const [edited, setEdited] = useState<Pairing>();
  const mayEnter = useEntersOthers(tournament) && takesEntries(tournament);
  const isCancelled = tournament.status === 'cancelled';
  return (
    <>
      <Controls tournament={tournament} />
      <Outcome tournament={tournament} />
      {tournament.pairings.length > 0 && (
        <PairingList
          tournament={tournament}
          action={(pairing) =>
            !isCancelled && <ResultButtons {...{ tournament, pairing }} onEdit={() => setEdited(pairing)} />
          }
        />
      )}
      <Section title={t('players')} actions={mayEnter && <EnterButtons tournament={tournament} />}>
        <Standings
          tournament={tournament}
          action={isCancelled ? undefined : (entrant) => <EntrantMenu tournament={tournament} entrant={entrant} />}
        />
      </Section>
      {edited && <ResultDialog tournament={tournament} pairing={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
