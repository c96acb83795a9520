'use client';

import type { DailyPuzzle } from '@ludoteca/protocol';
import { Button, ButtonLink, Loading, useClient, useMe } from '@ludoteca/ui';
import type { PuzzleUi } from '@ludoteca/ui/game';
import { ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { LoadedPage } from '../../shell/loaded-page';
import { useGameText } from '../games/game-text';
import { WaysIn } from '../lobby/gate';
import { Banner } from './banner';
import { NextDaily } from './next-daily';
import { PuzzleFrame } from './puzzle-frame';
import { useAttempt, useDailyPuzzle } from './queries';
import { Solver } from './solver';

interface DailyProps {
  game: string;
  daily: DailyPuzzle;
  Screen: PuzzleUi['Screen'];
}

export function DailyPage({ game }: { game: string }): ReactElement {
  const t = useTranslations('puzzles');
  const me = useMe();
  const query = useDailyPuzzle(game);
  const Daily = me ? OwnDaily : VisitorsDaily;
  return (
    <PuzzleFrame game={game} title={t('daily')}>
      {(Screen) =>
        me === undefined ? (
          <Loading className="m-auto" />
        ) : (
          <LoadedPage query={query}>{(daily) => <Daily game={game} daily={daily} Screen={Screen} />}</LoadedPage>
        )
      }
    </PuzzleFrame>
  );
}

function OwnDaily({ game, daily, Screen }: DailyProps): ReactElement {
  const t = useTranslations('puzzles');
  const client = useClient();
  // Midnight must not take a puzzle from under the player.
  const [day, setDay] = useState(daily.day);
  return (
    <Solver
      Screen={Screen}
      query={useAttempt(['daily', game, day], () => client.puzzles.startDaily({ game }))}
      onward={
        day === daily.day ? (
          <ButtonLink href={`/puzzles/${game}`} variant="accent" icon={<ArrowRight />}>
            {t('more')}
          </ButtonLink>
        ) : (
          <Button variant="accent" icon={<ArrowRight />} onClick={() => setDay(daily.day)}>
            {t('next')}
          </Button>
        )
      }
      extras={day === daily.day && <NextDaily daily={daily} className="text-center" />}
    />
  );
}

/** Anyone may look. A move needs a player, and a member must not lose a day of their streak to a guest made unasked. */
function VisitorsDaily({ game, daily, Screen }: DailyProps): ReactElement {
  const aside = (
    <Banner mood="asking" text={useGameText().find(game, 'puzzles.goal')}>
      <div className="flex grow gap-[inherit] *:grow max-lg:*:px-2 lg:flex-col">
        <WaysIn />
      </div>
    </Banner>
  );
  return <Screen view={daily.view} canAct={false} act={async () => null} verdict={null} aside={aside} />;
}
