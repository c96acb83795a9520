import type { ReactElement, ReactNode } from 'react';
import { GameCover } from '../games/look';

/** For a match that has ended and has no board to show: the game's cover takes its place. */
export function ResultOnly({ game, aside }: { game: string; aside: ReactNode }): ReactElement {
  return (
    <div className="m-auto grid w-full max-w-4xl items-start gap-5 p-4 md:grid-cols-[1fr_21rem]">
      <GameCover game={game} className="aspect-8/5 rounded-card shadow-card" />
      <div className="flex min-w-0 flex-col gap-3">{aside}</div>
    </div>
  );
}
