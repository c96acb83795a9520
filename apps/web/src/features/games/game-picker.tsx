'use client';

import { Segmented } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from './game-text';
import { GameCover } from './look';
import { useOfferedIds } from './shelf';

interface GamePickerProps {
  /** The empty string stands for every game. */
  value: string;
  onChange: (game: string) => void;
  offersAll?: boolean;
  games?: readonly string[];
}

export function GamePicker({ value, onChange, offersAll, games }: GamePickerProps): ReactElement {
  const t = useTranslations('gamePage');
  const text = useGameText();
  const offered = useOfferedIds();
  const options = (games ?? offered).map((game) => ({
    value: game,
    label: (
      <>
        <GameCover game={game} className="size-6 shrink-0 rounded-md max-sm:size-7" />
        <span className={game === value ? 'max-sm:truncate' : 'max-sm:sr-only'}>{text.name(game)}</span>
      </>
    ),
  }));
  const all = offersAll ? [{ value: '', label: t('allGames') }] : [];
  return (
    <Segmented
      label={t('game')}
      value={value}
      onChange={onChange}
      options={[...all, ...options]}
      className="max-sm:w-full max-sm:flex-nowrap max-sm:gap-0 max-sm:*:whitespace-nowrap max-sm:*:has-checked:min-w-0 max-sm:*:px-1.5"
    />
  );
}
