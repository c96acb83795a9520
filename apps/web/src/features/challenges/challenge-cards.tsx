'use client';

import type { Challenge } from '@ludoteca/protocol';
import { Button, useAction, useClient, useMe } from '@ludoteca/ui';
import { playEffect } from '@ludoteca/ui/game';
import { usePathname, useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useRef } from 'react';
import { useGameText } from '../games/game-text';
import { OfferCard } from '../lobby/offer-card';
import { useLobbyState } from '../lobby/use-lobby';
import { useOptionsText } from '../tables/options-text';

const MOST_SHOWN = 3;
const KNOCK = [0, 140].map((delayMs) => ({ pitch: 392, durationMs: 110, delayMs }));

/** Whether this page is of a match against people, which no challenge may interrupt. */
export function useIsSpokenFor(): boolean {
  const { queue } = useLobbyState();
  const pathname = usePathname();
  return queue?.status === 'matched' && pathname === `/matches/${queue.matchId}`;
}

/** Live challenges, over any page. Under a game's bar they are only heard, and `ChallengesButton` shows them. */
export function ChallengeCards({ challenges }: { challenges: readonly Challenge[] }): ReactElement | null {
  const userId = useMe()?.id;
  const isSpokenFor = useIsSpokenFor();
  const incoming = isSpokenFor ? 0 : challenges.filter(({ to }) => to.id === userId).length;
  const heard = useRef(0);
  useEffect(() => {
    if (incoming > heard.current) playEffect(KNOCK);
    heard.current = incoming;
  }, [incoming]);
  if (isSpokenFor) return null;
  return (
    <div id="challenge-cards" className="fixed top-16 right-3 z-40 flex w-80 max-w-[calc(100%-1.5rem)] flex-col gap-2">
      {challenges.slice(0, MOST_SHOWN).map((challenge) => (
        <ChallengeCard key={challenge.id} challenge={challenge} />
      ))}
    </div>
  );
}

export function ChallengeCard({ challenge }: { challenge: Challenge }): ReactElement {
  const t = useTranslations('challenges');
  const text = useGameText();
  const optionsText = useOptionsText();
  const client = useClient();
  const { id, from, to, game, mode, options, rated, seat, daysPerTurn, overDays } = challenge;
  const router = useRouter();
  const isIncoming = useMe()?.id === to.id;
  const accept = useAction(async () => {
    const { matchId } = await client.challenges.accept({ id });
    // The usher takes nobody to a match over days.
    if (overDays && matchId) router.push(`/matches/${matchId}`);
  });
  const remove = useAction(() => client.challenges.remove({ id }));

  const title = isIncoming ? t('incoming', { name: from.name }) : t('outgoing', { name: to.name });
  const sitsFirst = (seat === 'first') !== isIncoming;
  const ownSeat = text.find(game, `seats.${sitsFirst ? 0 : 1}`) ?? t(`seats.${sitsFirst ? 'first' : 'second'}`);
  const terms = [
    (isIncoming ? from : to).bot && t('program'),
    text.name(game),
    mode && !daysPerTurn ? text.label(game, 'modes', mode) : optionsText(game, mode ? {} : options, daysPerTurn),
    rated ? t('rated') : t('unrated'),
    seat !== 'lot' && `${t('yourSeat')}: ${ownSeat}`,
  ];
  return (
    <OfferCard game={game} title={title} terms={terms} lapsesAt={overDays && challenge.expiresAt}>
      {isIncoming && (
        <Button size="sm" variant="accent" loading={accept.isPending} onClick={() => accept.mutate()}>
          {t('accept')}
        </Button>
      )}
      <Button size="sm" variant="secondary" onClick={() => remove.mutate()}>
        {isIncoming ? t('decline') : t('withdraw')}
      </Button>
    </OfferCard>
  );
}
