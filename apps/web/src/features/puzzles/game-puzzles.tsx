'use client';

import { Badge, ButtonLink, Card, Empty, Loaded, useClient, useErrorText, useMe } from '@ludoteca/ui';
import type { GameUi } from '@ludoteca/ui/game';
import { useQuery } from '@tanstack/react-query';
import { CalendarDays, Check, Medal, TrendingUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';
import { boardPath } from '../leaderboards/board-choice';
import { BoardTable, withOwnRow } from '../leaderboards/board-table';
import { NextDaily } from './next-daily';
import { PuzzlePicture } from './puzzle-picture';
import { useDailyPuzzle } from './queries';
import { StandingTiles } from './standing';

const LEADERS_SHOWN = 5;

/** A game's ways into its puzzles, with how the player stands and who leads. */
export function GamePuzzles({ game, ui }: { game: string; ui: GameUi }): ReactElement {
  return (
    <div className="grid items-start gap-4 md:grid-cols-2 md:gap-9">
      <Today game={game} ui={ui} />
      <Leaders game={game} />
    </div>
  );
}

function Today({ game, ui }: { game: string; ui: GameUi }): ReactElement {
  const t = useTranslations('puzzles');
  const client = useClient();
  const me = useMe();
  const errorText = useErrorText();
  const goal = useGameText().find(game, 'puzzles.goal');
  const { data: daily, error } = useDailyPuzzle(game);
  const own = useQuery({
    queryKey: ['puzzles', game, 'standing'],
    queryFn: () => client.puzzles.standing({ game }),
    enabled: Boolean(me),
  });
  const isSolved = own.data?.daily === 'solved';
  return (
    <Card className="space-y-4">
      <div className="flex gap-4">
        <PuzzlePicture game={game} ui={ui} view={daily?.view} className="w-32 self-start sm:w-44" />
        <div className="flex min-w-0 flex-col items-start gap-1">
          <h3 className="text-xl">{t('daily')}</h3>
          <p>{error && !daily ? errorText(error) : goal}</p>
          {own.data?.daily && (
            <Badge tone={isSolved ? 'success' : 'warning'}>
              {isSolved && <Check />}
              {t(`today.${own.data.daily}`)}
            </Badge>
          )}
          {daily && <NextDaily daily={daily} className="mt-auto" />}
        </div>
      </div>
      <div className="flex flex-wrap gap-2 *:grow">
        <ButtonLink href={`/puzzles/${game}/daily`} variant={isSolved ? 'secondary' : 'accent'} icon={<CalendarDays />}>
          {isSolved ? t('seeDaily') : t('solveDaily')}
        </ButtonLink>
        <ButtonLink href={`/puzzles/${game}`} variant={isSolved ? 'accent' : 'secondary'} icon={<TrendingUp />}>
          {t('rated')}
        </ButtonLink>
      </div>
      {me && <Loaded query={own}>{({ standing }) => <StandingTiles standing={standing} />}</Loaded>}
    </Card>
  );
}

function Leaders({ game }: { game: string }): ReactElement {
  const t = useTranslations('puzzles');
  const client = useClient();
  const query = useQuery({
    queryKey: ['boards', 'puzzles', game],
    queryFn: () => client.leaderboards.get({ game, kind: 'puzzles', limit: LEADERS_SHOWN }),
  });
  const empty = (
    <Empty icon={<Medal />} title={t('noLeaders')}>
      {t('noLeadersHint')}
    </Empty>
  );
  return (
    <div className="min-w-0 space-y-3">
      <Loaded query={query}>
        {({ entries, me }) => <BoardTable kind="puzzles" entries={withOwnRow(entries, me)} empty={empty} />}
      </Loaded>
      <ButtonLink href={boardPath(game, { kind: 'puzzles' })} variant="secondary" icon={<Medal />} className="w-full">
        {t('board')}
      </ButtonLink>
    </div>
  );
}
