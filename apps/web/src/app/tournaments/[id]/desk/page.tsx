import type { ReactElement } from 'react';
import { DeskPage } from '../../../../features/tournaments/desk/desk-page';
import { titled } from '../../../../i18n/title';

export const generateMetadata = titled('tournaments.desk');

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  return <DeskPage key={id} id={id} />;
}
