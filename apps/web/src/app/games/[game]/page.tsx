import type { ReactElement } from 'react';
import { GamePage } from '../../../features/games/game-page';

export default async function Page({ params }: { params: Promise<{ game: string }> }): Promise<ReactElement> {
  return <GamePage {...(await params)} />;
}
