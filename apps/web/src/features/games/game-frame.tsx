'use client';

import type { GameUi } from '@ludoteca/ui/game';
import type { ReactElement, ReactNode } from 'react';
import { type Back, GameBar } from './game-bar';
import { gameStyle } from './look';
import { WithGameUi } from './with-game-ui';

interface GameFrameProps {
  game: string;
  title: ReactNode;
  back?: Back;
  children(ui: GameUi): ReactNode;
}

/** The page around anything of a game's that is not a match: its colour and bar, and its code. */
export function GameFrame({ game, title, back, children }: GameFrameProps): ReactElement {
  return (
    <div style={gameStyle(game)} className="flex flex-1 flex-col">
      <WithGameUi game={game}>
        {(ui) => (
          <GameBar game={game} ui={ui} back={back} status={<span className="truncate">{title}</span>}>
            {children(ui)}
          </GameBar>
        )}
      </WithGameUi>
    </div>
  );
}
