'use client';

import { Empty, Loaded, useGames } from '@ludoteca/ui';
import { Puzzle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { useOfferedIds } from '../games/shelf';

/** Hands on the ids of the games whose puzzles can be played, or says that there are none. */
export function WithPuzzleGames({ children }: { children: (games: [string, ...string[]]) => ReactNode }): ReactElement {
  const t = useTranslations('puzzles');
  const offered = useOfferedIds();
  return (
    <Loaded query={useGames()}>
      {(games) => {
        const [first, ...rest] = offered.filter((id) =>
          games.some((game) => game.id === id && game.enabled && game.hasPuzzles),
        );
        return first ? children([first, ...rest]) : <Empty icon={<Puzzle />} title={t('none')} />;
      }}
    </Loaded>
  );
}
