'use client';

import type { Match } from '@ludoteca/protocol';
import type { GameUi } from '@ludoteca/ui/game';
import { useMemo } from 'react';
import { useGameText } from './game-text';

const asGiven: NonNullable<GameUi['useSeatNames']> = (_match, names) => names;

/** What to call each seat. A component that calls this must keep to one game. */
export function useSeatNames(match: Match, { useSeatNames: useGamesNames = asGiven }: GameUi): readonly string[] {
  const text = useGameText();
  const names = useMemo(() => text.seatNames(match.game, match.seats), [text, match.game, match.seats]);
  return useGamesNames(match, names);
}
