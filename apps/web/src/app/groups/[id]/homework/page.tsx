import type { ReactElement } from 'react';
import { NewHomeworkPage } from '../../../../features/homework/new-homework-page';
import { titled } from '../../../../i18n/title';

export const generateMetadata = titled('homework.set');

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  return <NewHomeworkPage key={id} id={id} />;
}
