import type { ReactElement } from 'react';
import { withKnownGame } from '../../../../../features/games/known-game';
import { GameAdminPanel } from '../../../../../features/games/own-pages';

export default async function Page({
  params,
}: {
  params: Promise<{ game: string; panel: string }>;
}): Promise<ReactElement> {
  return <GameAdminPanel {...(await withKnownGame(params))} />;
}
