import type { ReactElement } from 'react';
import { GameOwnPage } from '../../../../features/games/own-pages';

export default async function Page({
  params,
}: {
  params: Promise<{ game: string; page: string }>;
}): Promise<ReactElement> {
  return <GameOwnPage {...(await params)} />;
}
