import type { ReactElement } from 'react';
import { ProjectorPage } from '../../../../features/tournaments/projector/projector-page';
import { titled } from '../../../../i18n/title';

export const generateMetadata = titled('tournaments.projector');

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  return <ProjectorPage key={id} id={id} />;
}
