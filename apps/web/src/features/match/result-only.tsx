import { Stage } from '@ludoteca/ui/game';
import type { ReactElement, ReactNode } from 'react';
import { GameCover } from '../games/look';

/** For a match that has ended and has no board to show: the game's cover takes its place. */
export function ResultOnly({ game, aside }: { game: string; aside: ReactNode }): ReactElement {
  return (
    <Stage aside={aside} aspect={8 / 5}>
      <GameCover game={game} className="aspect-8/5 w-[min(100cqw,160cqh,48rem)] rounded-card shadow-card" />
    </Stage>
  );
}
