import { Button, Input, Notice } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import type { GameFault } from '../../pgn/faults';
import { GameRow } from './game-row';
import type { ImportedGame } from './use-import';

const PAGE = 30;
const FAULTS_SHOWN = 3;

interface ImportedGamesProps {
  games: readonly ImportedGame[];
  onOpen(game: ImportedGame): void;
}

export function ImportedGames({ games, onOpen }: ImportedGamesProps): ReactElement {
  const t = useTranslations('games.chess');
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  const found = games.filter(({ tags }) =>
    words.every((word) => [...tags.values()].join(' ').toLowerCase().includes(word)),
  );
  // A long list gets a search, and its first faults are repeated above it, where they cannot be missed.
  const isLong = games.length > 6;
  const failed = games.flatMap(({ number, fault }) => (fault ? { number, fault } : []));

  function describe(number: number, fault: GameFault): string {
    const place = 'move' in fault ? t('faults.atMove', { number, move: fault.move }) : t('faults.inGame', { number });
    return `${place} ${fault.cause === 'fen' ? t(`fen.${fault.text}`) : t(`faults.${fault.cause}`, { text: fault.text })}`;
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <h3 className="text-lg">{t('import.count', { count: games.length - failed.length })}</h3>
      {failed.length > 0 && (
        <Notice tone="warning">
          {t('import.failed', { count: failed.length })}
          {failed.slice(0, isLong ? FAULTS_SHOWN : 0).map(({ number, fault }) => (
            <p key={number} className="font-medium text-sm">
              {describe(number, fault)}
            </p>
          ))}
        </Notice>
      )}
      {isLong && (
        <Input
          type="search"
          aria-label={t('import.search')}
          placeholder={t('import.search')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <ul className="max-h-72 overflow-y-auto">
        {found.slice(0, limit).map((game) => (
          <li key={game.number}>
            {game.fault ? (
              <p className="wrap-anywhere px-2 py-1.5 text-danger text-sm">{describe(game.number, game.fault)}</p>
            ) : (
              <GameRow tags={game.tags} number={game.number} onOpen={() => onOpen(game)} />
            )}
          </li>
        ))}
      </ul>
      {found.length > limit && (
        <Button variant="ghost" size="sm" onClick={() => setLimit(2 * limit)}>
          {t('import.more')}
        </Button>
      )}
    </div>
  );
}
