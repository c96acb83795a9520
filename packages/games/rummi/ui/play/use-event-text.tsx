import type { ReactNode } from 'react';
import type { RummiEvent } from '../../rules';
import { TileArt } from '../board/tile-art';
import { usePieceName, useText } from '../text';
import { describeMove } from './players';

export function useEventText(names: readonly string[]): (event: RummiEvent) => ReactNode {
  const t = useText();
  const nameOf = usePieceName();
  return (event) => {
    if (event.type === 'dealt') return null;
    if (event.type === 'round-ended') return t('moves.wonRound', { name: names[event.winner] ?? '' });
    return (
      <>
        {t('moves.by', { name: names[event.seat] ?? '', move: describeMove(t, event) })}
        {event.type === 'played' && (
          <span role="img" aria-label={event.laid.map(nameOf).join(', ')} className="flex flex-wrap">
            {event.laid.map((tile) => (
              <TileArt key={tile} piece={tile} className="h-8" />
            ))}
          </span>
        )}
      </>
    );
  };
}
