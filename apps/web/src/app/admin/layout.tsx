import { getMessages } from 'next-intl/server';
import type { ReactElement, ReactNode } from 'react';
import { Console } from '../../features/admin/console';
import { messagesFor } from '../../i18n/messages';
import { MoreMessages } from '../../i18n/messages-provider';
import { titled } from '../../i18n/title';

export const generateMetadata = titled('admin.title');

export default async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  return (
    <MoreMessages messages={messagesFor('staff', await getMessages())}>
      <Console>{children}</Console>
    </MoreMessages>
  );
}
