'use client';

import type { Match } from '@ludoteca/protocol';
import { Button, ButtonLink, useAction, useClient, useMe } from '@ludoteca/ui';
import { Hourglass, RotateCw, Search, Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTopic } from '../lobby/use-lobby';
import { useQueue } from '../queue/use-queue';
import { IfRematchPossible } from './if-possible';

/** What a player can go on to, after a match with other people. */
export function RematchButton({ match }: { match: Match }): ReactElement {
  const t = useTranslations('rematch');
  const queue = useQueue();
  const { game, mode, origin } = match;
  if (origin.type === 'tournament') {
    return (
      <ButtonLink href={`/tournaments/${origin.id}`} variant="accent" icon={<Trophy />} className="grow lg:w-full">
        {t('toTournament')}
      </ButtonLink>
    );
  }
  return (
    <>
      <IfRematchPossible match={match}>
        <Offer id={match.id} overDays={match.pace === 'days'} />
      </IfRematchPossible>
      {mode && (
        <Button
          variant="secondary"
          size="sm"
          icon={<Search />}
          className="grow max-lg:px-2 lg:w-full max-lg:[&>svg]:hidden"
          loading={queue.isJoining(game, mode)}
          onClick={() => queue.join(game, mode)}
        >
          {t('newOpponent')}
        </Button>
      )}
    </>
  );
}

function Offer({ id, overDays }: { id: string; overDays: boolean }): ReactElement {
  const t = useTranslations('rematch');
  const client = useClient();
  const me = useMe();
  const { status, agreed = [], matchId } = useTopic(`rematch:${id}`).items?.[0] ?? {};
  const agree = useAction(() => client.rematches.agree({ id }));
  const decline = useAction(() => client.rematches.decline({ id }));
  const isWaiting = status === 'open' && agreed.includes(me?.id ?? '');
  const isAsked = status === 'open' && agreed.length > 0 && !isWaiting;

  // Nobody who has walked away should be pulled back by a late answer. One over days pulls nobody.
  const hasOffered = useRef(false);
  useEffect(() => {
    hasOffered.current = isWaiting && !overDays;
  }, [isWaiting, overDays]);
  useEffect(() => () => void (hasOffered.current && client.rematches.decline({ id }).catch(() => {})), [client, id]);

  if (matchId) {
    return (
      <ButtonLink href={`/matches/${matchId}`} variant="accent" icon={<RotateCw />} className="w-full">
        {t('toRematch')}
      </ButtonLink>
    );
  }
  return (
    <>
      <p role="status" className="w-full text-center font-bold text-sm leading-tight empty:hidden">
        {isAsked && t('asked', { count: agreed.length })}
        {isWaiting && t('waiting')}
        {status === 'declined' && t('declined')}
      </p>
      <div className="flex w-full gap-1 *:flex-1 lg:gap-2">
        {!isWaiting && (
          <Button
            variant="accent"
            icon={<RotateCw />}
            loading={agree.isPending || status === 'starting'}
            onClick={() => agree.mutate()}
          >
            {isAsked ? t('accept') : t('offer')}
          </Button>
        )}
        {(isWaiting || isAsked) && (
          <Button variant="secondary" icon={isWaiting && <Hourglass />} onClick={() => decline.mutate()}>
            {isWaiting ? t('withdraw') : t('decline')}
          </Button>
        )}
      </div>
    </>
  );
}
