'use client';

import type { GameInfo } from '@ludoteca/protocol';
import { Loaded, Notice, useGames } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useState } from 'react';
import { GamePicker } from '../games/game-picker';
import { gameStyle } from '../games/look';
import { useOfferedIds } from '../games/shelf';

interface ChooseGameProps {
  initial?: string | null;
  suits?: (game: GameInfo) => boolean;
  children: (game: GameInfo) => ReactNode;
}

export function takesTwo({ seats }: { seats: GameInfo['seats'] }): boolean {
  return seats.min <= 2 && seats.max >= 2;
}

/** A choice among the games that are switched on, above a form for the one chosen. */
export function ChooseGame({ initial, suits = () => true, children }: ChooseGameProps): ReactElement {
  const t = useTranslations('lobby');
  const [id, setId] = useState(initial);
  const offered = useOfferedIds();
  return (
    <Loaded query={useGames()}>
      {(all) => {
        const games = all.filter((game) => game.enabled && offered.includes(game.id) && suits(game));
        const chosen = games.find((game) => game.id === id) ?? games[0];
        if (!chosen) return <Notice tone="warning">{t('noGames')}</Notice>;
        return (
          <div style={gameStyle(chosen.id)} className="flex flex-col gap-4">
            <GamePicker games={games.map((game) => game.id)} value={chosen.id} onChange={setId} />
            {children(chosen)}
          </div>
        );
      }}
    </Loaded>
  );
}
