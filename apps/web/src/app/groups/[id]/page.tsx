import type { ReactElement } from 'react';
import { GroupPage } from '../../../features/groups/group-page';
import { titled } from '../../../i18n/title';

export const generateMetadata = titled('groups.title');

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  return <GroupPage key={id} id={id} />;
}
