import type { ReactElement } from 'react';
import { RatedPage } from '../../../features/puzzles/rated-page';
import { titled } from '../../../i18n/title';

export const generateMetadata = titled('puzzles.rated');

export default async function Page({ params }: { params: Promise<{ game: string }> }): Promise<ReactElement> {
  const { game } = await params;
  return <RatedPage key={game} game={game} />;
}
