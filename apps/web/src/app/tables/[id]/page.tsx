import type { ReactElement } from 'react';
import { TablePage } from '../../../features/tables/table-page';
import { titled } from '../../../i18n/title';

export const generateMetadata = titled('tables.title');

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  return <TablePage key={id} id={id} />;
}
