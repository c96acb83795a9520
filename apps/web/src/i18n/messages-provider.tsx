'use client';

import { IntlProvider, useLocale, useMessages } from 'next-intl';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Messages } from './messages';

// Dates come from the API, so they are only ever formatted in the browser, in its own zone.
const timeZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;

interface Props {
  messages: Messages;
  children: ReactNode;
}

export function MessagesProvider({ locale, messages, children }: Props & { locale: string }): ReactElement {
  return (
    <IntlProvider locale={locale} messages={messages} timeZone={timeZone}>
      {children}
    </IntlProvider>
  );
}

/** Adds to the messages that the page already has. */
export function MoreMessages({ messages, children }: Props): ReactElement {
  const inherited = useMessages();
  const merged = useMemo(
    () => ({ ...inherited, ...messages, games: { ...inherited.games, ...messages.games } }),
    [inherited, messages],
  );
  return (
    <MessagesProvider locale={useLocale()} messages={merged}>
      {children}
    </MessagesProvider>
  );
}
