import type { ReactElement } from 'react';
import { PrintPage } from '../../../../features/tournaments/print-page';
import { titled } from '../../../../i18n/title';

export const generateMetadata = titled('tournaments.print');

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  return <PrintPage key={id} id={id} />;
}
