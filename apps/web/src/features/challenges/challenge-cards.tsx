'use client';

import type { Challenge } from '@ludoteca/protocol';
import { Button, useAction, useClient, useMe } from '@ludoteca/ui';
import { playEffect } from '@ludoteca/ui/game';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect } from 'react';
import { useGameText } from '../games/game-text';
import { GameCover, gameStyle } from '../games/look';
import { useLobbyState, useTopic } from '../lobby/use-lobby';
import { useOptionsText } from '../tables/options-text';

const MOST_SHOWN = 3;
const KNOCK = [0, 140].map((delayMs) => ({ pitch: 392, durationMs: 110, delayMs }));

/** Open challenges, over any page. They keep out of the way of a match that is being played. */
export function ChallengeCards(): ReactElement | null {
  const { items } = useTopic('challenges');
  const { queue } = useLobbyState();
  const pathname = usePathname();
  if (queue?.status === 'matched' && pathname === `/matches/${queue.matchId}`) return null;
  return (
    <div className="fixed top-16 right-3 z-40 flex w-80 max-w-[calc(100%-1.5rem)] flex-col gap-2">
      {items?.slice(0, MOST_SHOWN).map((challenge) => (
        <ChallengeCard key={challenge.id} challenge={challenge} />
      ))}
    </div>
  );
}

function ChallengeCard({ challenge }: { challenge: Challenge }): ReactElement {
  const t = useTranslations('challenges');
  const text = useGameText();
  const optionsText = useOptionsText();
  const client = useClient();
  const { id, from, to, game, mode, options, rated, seat } = challenge;
  const isIncoming = useMe()?.id === to.id;
  const accept = useAction(() => client.challenges.accept({ id }));
  const remove = useAction(() => client.challenges.remove({ id }));
  useEffect(() => {
    if (isIncoming) playEffect(KNOCK);
  }, [isIncoming]);

  const title = isIncoming ? t('incoming', { name: from.name }) : t('outgoing', { name: to.name });
  const sitsFirst = (seat === 'first') !== isIncoming;
  const ownSeat = text.find(game, `seats.${sitsFirst ? 0 : 1}`) ?? t(`seats.${sitsFirst ? 'first' : 'second'}`);
  const terms = [
    (isIncoming ? from : to).bot && t('program'),
    text.name(game),
    mode ? text.label(game, 'modes', mode) : optionsText(game, options),
    rated ? t('rated') : t('unrated'),
    seat !== 'lot' && `${t('yourSeat')}: ${ownSeat}`,
  ];
  return (
    <section
      aria-label={title}
      style={gameStyle(game)}
      className="flex animate-rise overflow-hidden rounded-2xl border bg-raised shadow-lifted"
    >
      <GameCover game={game} className="w-16 border-accent border-r-4" />
      <div className="min-w-0 flex-1 p-3">
        <p className="wrap-anywhere font-extrabold leading-tight">{title}</p>
        <p className="wrap-anywhere text-muted text-sm">{terms.filter(Boolean).join(' · ')}</p>
        <div className="mt-2 flex gap-2 *:flex-1">
          {isIncoming && (
            <Button size="sm" variant="accent" loading={accept.isPending} onClick={() => accept.mutate()}>
              {t('accept')}
            </Button>
          )}
          <Button size="sm" variant="secondary" onClick={() => remove.mutate()}>
            {isIncoming ? t('decline') : t('withdraw')}
          </Button>
        </div>
      </div>
    </section>
  );
}
