import type { ReactElement } from 'react';
import { MatchPage } from '../../../features/match/match-page';
import { titled } from '../../../i18n/title';

export const generateMetadata = titled('match.title');

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  return <MatchPage key={id} id={id} />;
}
