'use client';

import type { Entrant, Tournament } from '@ludoteca/protocol';
import { Button, choose, confirm, useAction, useClient, useEnsureUser, useMe } from '@ludoteca/ui';
import { Pause, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { ByesDialog, byeRounds } from './byes-dialog';
import { useOwnGroups } from './organisers';
import { isDropIn, isOver, takesEntries } from './pairings';

type Props = { tournament: Tournament };

export function useOwnEntry({ entrants }: Tournament): Entrant | undefined {
  const me = useMe();
  return entrants.find(({ player }) => me && player?.id === me.id);
}

/** Whether they still have something to play for. */
export function isStillIn(tournament: Tournament, { withdrawn, disqualified, rank }: Entrant): boolean {
  return !isOver(tournament) && !withdrawn && !disqualified && (tournament.format !== 'knockout' || rank === null);
}

/** The socket brings what these change, so none of them fetches the tournament again. */
export function EntryButtons({ tournament }: Props): ReactElement | null {
  const own = useOwnEntry(tournament);
  if (own && isStillIn(tournament, own)) return <EntrantButtons tournament={tournament} own={own} />;
  if (!takesEntries(tournament) || own?.disqualified) return null;
  return <EnterButton tournament={tournament} own={own} />;
}

function EnterButton({ tournament, own }: Props & { own: Entrant | undefined }): ReactElement | null {
  const t = useTranslations('tournaments');
  const client = useClient();
  const ensureUser = useEnsureUser();
  const { id, status, players, maxPlayers, groups } = tournament;
  const ownGroups = useOwnGroups(groups.length > 0) ?? [];
  const sides = groups.filter((side) => ownGroups.some((group) => group.id === side.id));
  const enter = useAction(async () => {
    const choices = sides.map((side) => ({ id: side.id, label: side.name }));
    const groupId = !own && sides.length > 1 ? await choose({ title: t('whichSide'), choices }) : own?.groupId;
    if (groupId === null) return;
    await ensureUser();
    await client.tournaments.enter({ id, groupId });
  });
  if (groups.length > 0 && sides.length === 0) return null;
  const isFull = !own && players >= maxPlayers;
  const invitation = own ? t('comeBack') : status === 'running' ? t('joinLate') : t('enter');
  return (
    <Button variant="accent" size="lg" disabled={isFull} loading={enter.isPending} onClick={() => enter.mutate()}>
      {isFull ? t('full') : invitation}
    </Button>
  );
}

function EntrantButtons({ tournament, own }: Props & { own: Entrant }): ReactElement {
  const t = useTranslations('tournaments');
  const client = useClient();
  const [asksForByes, setAsksForByes] = useState(false);
  const { id, status } = tournament;
  const setPaused = useAction((paused: boolean) => client.tournaments.changeEntry({ id, paused }));
  const withdraw = useAction(async () => {
    const body = isDropIn(tournament) ? t('withdrawForNowBody') : t('withdrawBody');
    const question = { title: t('withdrawTitle'), body, action: t('withdraw'), danger: true };
    if (status === 'sign-up' || (await confirm(question))) await client.tournaments.withdraw({ id });
  });
  const rounds = byeRounds(tournament, 'player');
  return (
    <>
      {isDropIn(tournament) && (status === 'running' || own.paused) && (
        <Button
          variant={own.paused ? 'accent' : 'secondary'}
          icon={own.paused ? <Play /> : <Pause />}
          loading={setPaused.isPending}
          onClick={() => setPaused.mutate(!own.paused)}
        >
          {own.paused ? t('playOn') : t('takeBreak')}
        </Button>
      )}
      {rounds.length > 0 && (
        <Button variant="secondary" onClick={() => setAsksForByes(true)}>
          {t('askForBye')}
        </Button>
      )}
      <Button variant="secondary" onClick={() => withdraw.mutate()}>
        {t('withdraw')}
      </Button>
      {asksForByes && (
        <ByesDialog
          title={t('askForBye')}
          entrant={own}
          rounds={rounds}
          save={(byes) => client.tournaments.changeEntry({ id, byes })}
          onClose={() => setAsksForByes(false)}
        />
      )}
    </>
  );
}
