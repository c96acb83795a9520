'use client';

import { Page } from '@ludoteca/ui';
import { notFound } from 'next/navigation';
import { type ComponentType, createElement, type ReactElement } from 'react';
import { GameFrame } from './game-frame';
import { useGameText } from './game-text';
import { WithGameUi } from './with-game-ui';

function named<Props>(id: string, among: Readonly<Record<string, ComponentType<Props>>> = {}): ComponentType<Props> {
  return (Object.hasOwn(among, id) && among[id]) || notFound();
}

/** A page that a game brings with it, such as a workshop. */
export function GameOwnPage({ game, page }: { game: string; page: string }): ReactElement {
  const text = useGameText();
  return (
    <GameFrame game={game} title={text.find(game, `pages.${page}.title`)}>
      {(ui) => createElement(named(page, ui.pages), { namesOf: (seats) => text.seatNames(game, seats) })}
    </GameFrame>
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
