import { notFound } from 'next/navigation';
import { getMessages } from 'next-intl/server';
import type { ReactElement } from 'react';
import { InspectorPage } from '../../features/inspector/inspector-page';
import { messagesFor } from '../../i18n/messages';
import { MoreMessages } from '../../i18n/messages-provider';

/** Only the scratch club of `ludoteca game dev` has this page. */
export default async function Page(): Promise<ReactElement> {
  const messages = messagesFor('staff', await getMessages());
  const game = process.env.LUDOTECA_INSPECTED_GAME;
  if (!game) notFound();
  return (
    <MoreMessages messages={messages}>
      <InspectorPage id={game} />
    </MoreMessages>
  );
}
