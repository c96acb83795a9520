import { accentStyle } from '@ludoteca/ui';
import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';

// A picture and a colour, so that a page can show a game without loading any of its code.
const covers = import.meta.glob<{ src: string }>('../../../../../packages/games/*/ui/cover.svg', {
  eager: true,
  import: 'default',
});
const looks = import.meta.glob<{ accent: string }>('../../../../../packages/games/*/ui/look.json', {
  eager: true,
  import: 'default',
});

function fileOf<File>(files: Record<string, File>, game: string): File | undefined {
  return Object.entries(files).find(([path]) => path.includes(`/games/${game}/ui/`))?.[1];
}

/** The style that gives an element a game's accent colour. */
export function gameStyle(game: string): CSSProperties {
  return accentStyle(fileOf(looks, game)?.accent);
}

/** Decoration, cropped to fill whatever size it is given. */
export function GameCover({ game, className }: { game: string; className?: string }): ReactElement {
  const cover = fileOf(covers, game);
  return (
    <span
      style={{ ...gameStyle(game), backgroundImage: cover && `url(${cover.src})` }}
      className={clsx('block shrink-0 bg-accent-deep bg-center bg-cover', className)}
    />
  );
}
