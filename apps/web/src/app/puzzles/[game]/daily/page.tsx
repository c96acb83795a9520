import type { ReactElement } from 'react';
import { DailyPage } from '../../../../features/puzzles/daily-page';
import { titled } from '../../../../i18n/title';

export const generateMetadata = titled('puzzles.daily');

export default async function Page({ params }: { params: Promise<{ game: string }> }): Promise<ReactElement> {
  const { game } = await params;
  return <DailyPage key={game} game={game} />;
}
