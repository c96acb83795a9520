import type { ReactElement } from 'react';
import { HomeworkPage } from '../../../features/homework/homework-page';
import { titled } from '../../../i18n/title';

export const generateMetadata = titled('homework.title');

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  return <HomeworkPage key={id} id={id} />;
}
