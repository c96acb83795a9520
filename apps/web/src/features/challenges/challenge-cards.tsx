'use client';

import type { Challenge } from '@ludoteca/protocol';
import { Button, useAction, useClient, useMe } from '@ludoteca/ui';
import { playEffect } from '@ludoteca/ui/game';
import { usePathname, useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect } from 'react';
import { useGameText } from '../games/game-text';
import { OfferCard } from '../lobby/offer-card';
import { useLobbyState } from '../lobby/use-lobby';
import { useOptionsText } from '../tables/options-text';

const MOST_SHOWN = 3;
const KNOCK = [0, 140].map((delayMs) => ({ pitch: 392, durationMs: 110, delayMs }));

/** Live challenges, over any page. They keep out of the way of a match that is being played. */
export function ChallengeCards({ challenges }: { challenges: readonly Challenge[] }): ReactElement | null {
  const { queue } = useLobbyState();
  const pathname = usePathname();
  if (queue?.status === 'matched' && pathname === `/matches/${queue.matchId}`) return null;
  return (
    <div className="fixed top-16 right-3 z-40 flex w-80 max-w-[calc(100%-1.5rem)] flex-col gap-2">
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
  useEffect(() => {
    if (isIncoming && !overDays) playEffect(KNOCK);
  }, [isIncoming, overDays]);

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
