'use client';

import type { GameInfo } from '@ludoteca/protocol';
import { ButtonLink } from '@ludoteca/ui';
import { Armchair, Medal } from 'lucide-react';
import { useRouter, useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { DailyQueueDialog } from '../over-days/daily-queue-dialog';
import { useQueue } from '../queue/use-queue';
import { useGameText } from './game-text';

/** A tile for each of a game's queues. */
export function QueueModes({ game }: { game: GameInfo }): ReactElement {
  const t = useTranslations();
  const text = useGameText();
  const queue = useQueue();
  const router = useRouter();
  const asked = useSearchParams().get('queue');
  const usualDays = game.modes.find(({ id }) => id === asked)?.daysPerTurn;
  return (
    <>
      {usualDays && (
        <DailyQueueDialog
          game={game.id}
          usualDays={usualDays}
          onClose={() => router.replace(`/games/${game.id}`, { scroll: false })}
        />
      )}
      <div className="grid grid-cols-2 gap-3">
        {game.modes.map(({ id, seats, rated }) => (
          <button
            key={id}
            type="button"
            disabled={queue.isJoining(game.id, id)}
            onClick={() => queue.join(game.id, id)}
            className="felt flex min-h-28 flex-col items-center justify-center gap-0.5 rounded-card border-4 border-wood p-3 shadow-card transition [--focus:var(--color-primary)] last:odd:col-span-2 hover:-translate-y-0.5 hover:shadow-lifted hover:brightness-115 disabled:opacity-70"
          >
            <span className="font-display font-semibold text-xl leading-tight sm:text-2xl">
              {text.label(game.id, 'modes', id)}
            </span>
            <span className="text-cream/85 text-sm">
              {seats.min === seats.max ? t('gamePage.seatCount', { count: seats.max }) : t('gamePage.seatRange', seats)}{' '}
              · {rated ? t('match.rated') : t('match.unrated')}
            </span>
            {queue.waiting(game.id, id) > 0 && (
              <span className="font-bold text-lamp text-sm">
                {t('gamePage.waiting', { count: queue.waiting(game.id, id) })}
              </span>
            )}
          </button>
        ))}
      </div>
      <div className="flex flex-wrap gap-3 *:grow">
        <ButtonLink href={`/lobby?new=${game.id}`} variant="secondary" icon={<Armchair />}>
          {t('gamePage.table')}
        </ButtonLink>
        <ButtonLink href={`/leaderboards?game=${game.id}`} variant="secondary" icon={<Medal />}>
          {t('gamePage.leaderboard')}
        </ButtonLink>
      </div>
    </>
  );
}
