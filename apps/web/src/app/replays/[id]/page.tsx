import type { ReactElement } from 'react';
import { ReplayPage } from '../../../features/replay/replay-page';
import { titled } from '../../../i18n/title';

export const generateMetadata = titled('replay.title');

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  return <ReplayPage key={id} id={id} />;
}
