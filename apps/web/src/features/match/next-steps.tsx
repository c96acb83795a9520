'use client';

import type { Match } from '@ludoteca/protocol';
import { Button, ButtonLink, useCanRegister, useMe } from '@ludoteca/ui';
import type { GameUi } from '@ludoteca/ui/game';
import { History, RotateCw } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { SeatRequest } from '../games/seating';
import { useStartMatch } from '../games/start-match';
import { RematchButton } from '../rematch/rematch-button';
import { isAlone } from './company';
import { ReviewLink } from './review-link';

/** The same options and company, with everyone one seat on. */
function PlayAgain({ match }: { match: Match }): ReactElement {
  const t = useTranslations('match');
  const start = useStartMatch(match.game);
  const seats = match.seats.map(({ bot }): SeatRequest => (bot ? { type: 'bot', bot } : { type: 'me' }));
  return (
    <Button
      variant="accent"
      className="grow lg:w-full"
      icon={<RotateCw />}
      loading={start.isPending || start.isSuccess}
      onClick={() => start.mutate({ options: match.options, seats: [...seats.slice(1), ...seats.slice(0, 1)] })}
    >
      {t('playAgain')}
    </Button>
  );
}

export function NextSteps({ match, ui }: { match: Match; ui: GameUi }): ReactElement {
  const t = useTranslations('match');
  const me = useMe();
  const canRegister = useCanRegister();
  const played = match.ownSeats.length > 0;
  return (
    <>
      {played && (isAlone(match) ? <PlayAgain match={match} /> : <RematchButton match={match} />)}
      <div className="flex grow gap-1 *:grow max-lg:*:px-2 lg:w-full lg:flex-wrap lg:gap-2 lg:*:basis-0 max-lg:[&_svg]:hidden">
        <ReviewLink match={match} ui={ui} className="lg:min-w-full" />
        {match.status === 'finished' && (
          <ButtonLink href={`/replays/${match.id}`} variant="secondary" size="sm" icon={<History />}>
            {t('replay')}
          </ButtonLink>
        )}
        <ButtonLink href={`/games/${match.game}`} variant="secondary" size="sm">
          {t('newMatch')}
        </ButtonLink>
      </div>
      {played && me?.guest && canRegister && match.status === 'finished' && (
        <p className="w-full text-center text-muted text-xs lg:text-sm">
          {t.rich('keepIt', {
            link: (words) => (
              <Link href={`/register?next=/matches/${match.id}`} className="link">
                {words}
              </Link>
            ),
          })}
        </p>
      )}
    </>
  );
}
