'use client';

import { Page } from '@ludoteca/ui';
import { notFound } from 'next/navigation';
import type { ComponentType, ReactElement } from 'react';
import { GameBar } from './game-bar';
import { useGameText } from './game-text';
import { gameStyle } from './look';
import { WithGameUi } from './with-game-ui';

function Named({ among = {}, id }: { among?: Readonly<Record<string, ComponentType>>; id: string }): ReactElement {
  const Component = Object.hasOwn(among, id) ? among[id] : undefined;
  return Component ? <Component /> : notFound();
}

/** A page that a game brings with it, such as a workshop. */
export function GameOwnPage({ game, page }: { game: string; page: string }): ReactElement {
  const text = useGameText();
  return (
    <div style={gameStyle(game)} className="flex flex-1 flex-col">
      <WithGameUi game={game}>
        {(ui) => (
          <GameBar
            game={game}
            ui={ui}
            status={<span className="truncate">{text.find(game, `pages.${page}.title`)}</span>}
          >
            <Named among={ui.pages} id={page} />
          </GameBar>
        )}
      </WithGameUi>
    </div>
  );
}

export function GameAdminPanel({ game, panel }: { game: string; panel: string }): ReactElement {
  const title = useGameText().label(game, 'adminPanels', panel);
  return (
    <Page title={title}>
      <WithGameUi game={game}>{(ui) => <Named among={ui.adminPanels} id={panel} />}</WithGameUi>
    </Page>
  );
}
