'use client';

import type { GameUi } from '@ludoteca/ui/game';
import clsx from 'clsx';
import type { ReactElement } from 'react';
import { GameCover } from '../games/look';

interface PuzzlePictureProps {
  game: string;
  ui: GameUi;
  /** The game's cover stands in while there is none. */
  view: unknown;
  className?: string;
}

export function PuzzlePicture({ game, ui, view, className }: PuzzlePictureProps): ReactElement {
  const Picture = view === undefined ? undefined : ui.puzzle?.Picture;
  return (
    <div
      inert
      aria-hidden
      className={clsx(
        '@container grid aspect-square shrink-0 place-items-center overflow-hidden rounded-xl',
        className,
      )}
    >
      {Picture ? <Picture view={view} /> : <GameCover game={game} className="size-full" />}
    </div>
  );
}
