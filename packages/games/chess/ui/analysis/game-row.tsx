import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { gameTitle } from './game-title';

interface GameRowProps {
  tags: ReadonlyMap<string, string>;
  number?: number;
  onOpen(): void;
}

export function GameRow({ tags, number, onOpen }: GameRowProps): ReactElement {
  const t = useTranslations('games.chess.analysis');
  const { title, detail } = gameTitle(tags);
  return (
    <button
      type="button"
      onClick={onOpen}
      className="flex w-full min-w-0 items-center gap-3 rounded-lg px-2 py-1.5 text-left hover:bg-sunken"
    >
      {number !== undefined && <span className="min-w-6 text-right text-muted text-sm tabular-nums">{number}</span>}
      <span className="min-w-0">
        <span className="block truncate font-bold">{title || t('untitled')}</span>
        <span className="block truncate text-muted text-sm">{detail}</span>
      </span>
    </button>
  );
}
