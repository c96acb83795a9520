'use client';

import type { GameStats } from '@ludoteca/protocol';
import { Badge, Card } from '@ludoteca/ui';
import { Award } from 'lucide-react';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';
import { GameCover, gameStyle } from '../games/look';
import { boardPath } from '../leaderboards/board-choice';
import { Rating } from '../stats/rating';
import { RecordBar } from './record-bar';

export function GameRecord({ game, stats, isBot }: { game: string; stats: GameStats; isBot: boolean }): ReactElement {
  const t = useTranslations('profile');
  const format = useFormatter();
  const text = useGameText();
  return (
    <Card flush role="group" aria-label={text.name(game)} style={gameStyle(game)}>
      <div className="flex items-center gap-3 bg-accent-soft p-3">
        <GameCover game={game} className="h-14 w-20 rounded-xl" />
        <div className="min-w-0 flex-1">
          <h3 className="text-xl">{text.name(game)}</h3>
          <p className="text-muted text-sm">{t('points', { count: stats.points })}</p>
        </div>
        {stats.title && (
          <Badge tone="warning">
            <Award />
            {text.label(game, 'titles', stats.title)}
          </Badge>
        )}
      </div>
      <div className="space-y-4 p-4 empty:hidden">
        {stats.ratings.length > 0 && (
          <div className="flex flex-wrap gap-2">
            {stats.ratings.map(({ mode, rating, provisional, rank }) => (
              <Link
                key={mode}
                href={boardPath(game, { kind: 'rating', mode }, isBot ? 'programs' : 'people')}
                prefetch={false}
                className="grow rounded-xl border px-3 py-2 hover:border-accent"
              >
                <span className="block text-muted text-sm">{text.label(game, 'modes', mode)}</span>
                <span className="mr-2 font-extrabold text-2xl">
                  <Rating rating={rating} provisional={provisional} />
                </span>
                {rank !== null && <span className="font-bold text-accent-ink text-sm">{t('rank', { rank })}</span>}
              </Link>
            ))}
          </div>
        )}
        <RecordBar label={t('againstPeople')} counts={stats} />
        <RecordBar label={t('againstBots')} counts={stats.againstBots} />
        {Object.entries(stats.tallies).map(([id, amount]) => (
          <p key={id} className="flex justify-between gap-3 not-last:mb-1 text-muted text-sm">
            {text.label(game, 'tallies', id)} <strong className="text-ink tabular-nums">{format.number(amount)}</strong>
          </p>
        ))}
      </div>
    </Card>
  );
}
