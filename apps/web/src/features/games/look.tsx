import type { ShelvedGame } from '@ludoteca/protocol';
import { accentStyle } from '@ludoteca/ui';
import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';

/** A style sheet with each game's colour and picture, so that showing a game takes only its id. */
export function looksOf(games: readonly ShelvedGame[]): string {
  const looks = games.map(
    ({ id, accent, cover }) => `--accent-of-${id}:${accent};--cover-of-${id}:${cover ? `url(${cover})` : 'none'};`,
  );
  return `:root{--club-accent:var(--accent);${looks.join('')}}`;
}

/** The style that gives an element a game's accent colour. */
export function gameStyle(game: string): CSSProperties {
  return accentStyle(`var(--accent-of-${game}, var(--club-accent))`);
}

/** Decoration, cropped to fill whatever size it is given. */
export function GameCover({ game, className }: { game: string; className?: string }): ReactElement {
  return (
    <span
      style={{ ...gameStyle(game), backgroundImage: `var(--cover-of-${game})` }}
      className={clsx('block shrink-0 bg-accent-deep bg-center bg-cover', className)}
    />
  );
}
