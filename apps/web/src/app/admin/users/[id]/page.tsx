import type { ReactElement } from 'react';
import { UserPage } from '../../../../features/admin-users/user-page';
import { titled } from '../../../../i18n/title';

export const generateMetadata = titled('admin.sections.users');

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const { id } = await params;
  return <UserPage key={id} id={id} />;
}
