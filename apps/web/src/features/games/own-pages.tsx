'use client';

import { Page } from '@ludoteca/ui';
import { notFound } from 'next/navigation';
import { type ComponentType, createElement, type ReactElement } from 'react';
import { GameBar } from './game-bar';
import { useGameText } from './game-text';
import { gameStyle } from './look';
import { WithGameUi } from './with-game-ui';

function named<Props>(id: string, among: Readonly<Record<string, ComponentType<Props>>> = {}): ComponentType<Props> {
  return (Object.hasOwn(among, id) && among[id]) || notFound();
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
            {createElement(named(page, ui.pages), { namesOf: (seats) => text.seatNames(game, seats) })}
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
      <WithGameUi game={game}>{(ui) => createElement(named(panel, ui.adminPanels))}</WithGameUi>
    </Page>
  );
}
