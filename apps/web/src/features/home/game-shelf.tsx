'use client';

import type { GameInfo } from '@ludoteca/protocol';
import { Badge, Button, ButtonLink, Card, useGames } from '@ludoteca/ui';
import clsx from 'clsx';
import { Bot, Puzzle } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';
import { GameCover, gameStyle } from '../games/look';
import { range, seatAmong } from '../games/seating';
import { useOfferedIds } from '../games/shelf';
import { useStartMatch } from '../games/start-match';
import { useQueue } from '../queue/use-queue';

function QuickStarts({ game }: { game: GameInfo }): ReactElement {
  const t = useTranslations('home');
  const text = useGameText();
  const queue = useQueue();
  const start = useStartMatch(game.id);
  const bots = range(2, Math.max(2, game.seats.min)).map(() => game.defaultBot);
  return (
    <>
      <p className="mt-auto font-extrabold text-muted text-xs uppercase tracking-wider">{t('findRival')}</p>
      <div className="flex flex-wrap gap-2 *:grow">
        {game.modes.map(({ id }) => (
          <Button
            key={id}
            size="sm"
            variant="accent"
            loading={queue.isJoining(game.id, id)}
            onClick={() => queue.join(game.id, id)}
          >
            {text.label(game.id, 'modes', id)}
            {queue.waiting(game.id, id) > 0 && (
              <span
                role="img"
                aria-label={t('someoneWaiting')}
                title={t('someoneWaiting')}
                className="size-2 rounded-full bg-lamp"
              />
            )}
          </Button>
        ))}
      </div>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button
          size="sm"
          variant="secondary"
          icon={<Bot />}
          loading={start.isPending || start.isSuccess}
          onClick={() => start.mutate({ seats: seatAmong(bots, 'lot') })}
        >
          {t('playBot')}
        </Button>
        {game.hasPuzzles && (
          <ButtonLink
            href={`/puzzles/${game.id}/daily`}
            prefetch={false}
            size="sm"
            variant="secondary"
            icon={<Puzzle />}
          >
            {t('dailyPuzzle')}
          </ButtonLink>
        )}
      </div>
    </>
  );
}

function GameBox({ id, game, wide }: { id: string; game: GameInfo | undefined; wide: boolean }): ReactElement {
  const t = useTranslations('home');
  const text = useGameText();
  return (
    <Card
      flush
      role="group"
      aria-label={text.name(id)}
      style={gameStyle(id)}
      className={clsx('flex flex-col transition hover:shadow-lifted', wide ? 'lg:col-span-3' : 'lg:col-span-2')}
    >
      <Link href={`/games/${id}`} className="group rounded-t-card -outline-offset-2">
        <span className="block overflow-hidden border-accent border-b-4">
          <GameCover
            game={id}
            className={clsx('aspect-7/4 transition duration-500 group-hover:scale-105', wide && 'lg:aspect-5/2')}
          />
        </span>
        <h3 className="px-4 pt-3 text-2xl group-hover:text-accent-ink">{text.name(id)}</h3>
        <p className="px-4 text-muted">{text.find(id, 'tagline')}</p>
      </Link>
      <div className="flex min-h-33 flex-1 flex-col gap-2 px-4 pt-3 pb-4">
        {game &&
          (game.enabled ? <QuickStarts game={game} /> : <Badge className="self-start">{t('switchedOff')}</Badge>)}
      </div>
    </Card>
  );
}

export function GameShelf(): ReactElement {
  const games = useGames().data;
  const ids = useOfferedIds();
  // Rows hold three boxes or two wide ones. This many are wide so that no row is left short.
  const wideCount = [0, 4, 2][ids.length % 3] ?? 0;
  return (
    <div className="grid grid-cols-1 gap-5 sm:grid-cols-2 lg:grid-cols-6">
      {ids.map((id, at) => (
        <GameBox key={id} id={id} game={games?.find((game) => game.id === id)} wide={at < wideCount} />
      ))}
    </div>
  );
}
