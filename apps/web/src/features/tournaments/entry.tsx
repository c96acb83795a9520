'use client';

import type { Entrant, Tournament } from '@ludoteca/protocol';
import { Button, ButtonLink, confirm, Notice, useAction, useClient, useEnsureUser, useMe } from '@ludoteca/ui';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { TOURNAMENTS } from './tournament-facts';

type Props = { tournament: Tournament };

/** The viewer's entry, while they still have something to play for. */
function useOwnEntry({ status, format, entrants }: Tournament): Entrant | undefined {
  const me = useMe();
  const own = entrants.find(({ player, withdrawn }) => me && player?.id === me.id && !withdrawn);
  const isIn = status === 'sign-up' || (status === 'running' && (format !== 'knockout' || own?.rank === null));
  return isIn ? own : undefined;
}

export function EntryButton({ tournament }: Props): ReactElement | null {
  const t = useTranslations('tournaments');
  const client = useClient();
  const ensureUser = useEnsureUser();
  const own = useOwnEntry(tournament);
  const { id, status, players, maxPlayers } = tournament;
  const enter = useAction(() => ensureUser().then(() => client.tournaments.enter({ id })), { refresh: TOURNAMENTS });
  const withdraw = useAction(
    async () => {
      const question = { title: t('withdrawTitle'), body: t('withdrawBody'), action: t('withdraw'), danger: true };
      if (status === 'sign-up' || (await confirm(question))) await client.tournaments.withdraw({ id });
    },
    { refresh: TOURNAMENTS },
  );
  if (own) {
    return (
      <Button variant="secondary" onClick={() => withdraw.mutate()}>
        {t('withdraw')}
      </Button>
    );
  }
  if (status !== 'sign-up') return null;
  return (
    <Button
      variant="accent"
      size="lg"
      disabled={players >= maxPlayers}
      loading={enter.isPending}
      onClick={() => enter.mutate()}
    >
      {players >= maxPlayers ? t('full') : t('enter')}
    </Button>
  );
}

/** What happens next for the viewer. */
export function EntryNotice({ tournament }: Props): ReactElement | null {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const own = useOwnEntry(tournament);
  if (!own) return null;
  if (tournament.status === 'sign-up') return <Notice tone="success">{t('next.entered')}</Notice>;
  const next = tournament.pairings.find(({ seeds, result }) => !result && seeds.includes(own.seed));
  if (next?.status === 'playing') {
    const action = (
      <ButtonLink size="sm" href={`/matches/${next.matchIds.at(-1)}`}>
        {t('next.goToMatch')}
      </ButtonLink>
    );
    return (
      <Notice tone="warning" action={action}>
        {t('next.playing')}
      </Notice>
    );
  }
  if (!next?.forfeitAt) return <Notice>{next ? t('next.later') : t('next.done')}</Notice>;
  return (
    <Notice tone="warning">
      {t('next.due', { time: format.dateTime(new Date(next.forfeitAt), { timeStyle: 'short' }) })}
    </Notice>
  );
}
