'use client';

import { Badge, Button, Section } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';
import { GameCover, gameStyle } from '../games/look';
import { peopleIn, useQueue } from '../queue/use-queue';
import { useLobbyState } from './use-lobby';

/** The queues in which someone else is waiting, so that one click makes a match. */
export function WaitingQueues(): ReactElement | null {
  const t = useTranslations('lobby');
  const text = useGameText();
  const { join, isJoining } = useQueue();
  const { summary, queue: own } = useLobbyState();
  const queues = summary?.queues
    .map((queue) => ({ ...queue, waiting: peopleIn(queue) }))
    .filter(
      ({ game, mode, waiting }) =>
        waiting > 0 && !(own?.status === 'waiting' && own.game === game && own.mode === mode),
    );
  if (!queues?.length) return null;
  return (
    <Section title={t('waiting')}>
      <div className="flex flex-wrap gap-2">
        {queues.map(({ game, mode, waiting }) => (
          <Button
            key={`${game}/${mode}`}
            variant="secondary"
            style={gameStyle(game)}
            icon={<GameCover game={game} className="-ml-2 size-8 rounded-lg" />}
            loading={isJoining(game, mode)}
            onClick={() => join(game, mode)}
          >
            {text.name(game)} · {text.label(game, 'modes', mode)}
            <Badge tone="accent">{t('waitingCount', { count: waiting })}</Badge>
          </Button>
        ))}
      </div>
    </Section>
  );
}
