import type { ReactElement } from 'react';
import { TournamentPage } from '../../../features/tournaments/tournament-page';
import { titled } from '../../../i18n/title';

export const generateMetadata = titled('tournaments.title');

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  return <TournamentPage key={id} id={id} />;
}
