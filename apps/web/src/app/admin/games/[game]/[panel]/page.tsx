import type { ReactElement } from 'react';
import { KnownGame } from '../../../../../features/games/known-game';
import { GameAdminPanel } from '../../../../../features/games/own-pages';

export default async function Page({
  params,
}: {
  params: Promise<{ game: string; panel: string }>;
}): Promise<ReactElement> {
  const { game, panel } = await params;
  return (
    <KnownGame id={game}>
      <GameAdminPanel game={game} panel={panel} />
    </KnownGame>
  );
}
