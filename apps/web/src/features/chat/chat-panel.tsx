'use client';

import type { ChatMessage, Room } from '@ludoteca/protocol';
import { Button, Card, Loading, Notice, useAction, useClient, useErrorText, useMe } from '@ludoteca/ui';
import clsx from 'clsx';
import { MessageCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { usePlayerMenu } from '../friends/player-menu';
import { useLobbyState, useTopic } from '../lobby/use-lobby';
import { ChatLine, isSaid } from './chat-line';
import { Composer } from './composer';

/** What the socket's first message holds when there may be more. */
const SNAPSHOT_SIZE = 50;

interface Earlier {
  messages: ChatMessage[];
  /** The id of the live message that follows them. */
  upTo: string;
  isAll: boolean;
}

const NOTHING_EARLIER: Earlier = { messages: [], upTo: '', isAll: false };

interface ChatPanelProps {
  room: Room;
  /** Who will read what is written here, when that is not obvious. */
  hint?: string;
  className?: string;
}

export function ChatPanel({ room, hint, className }: ChatPanelProps): ReactElement | null {
  const t = useTranslations('chat');
  const mode = useLobbyState().summary?.chat;
  if (mode === 'off') return null;
  return (
    <Card flush role="region" aria-label={t('title')} className={clsx('flex flex-col text-ink', className)}>
      <div className="flex flex-wrap items-center gap-x-2 border-b px-3 py-2">
        <MessageCircle className="size-4 text-muted" />
        <h2 className="mr-auto">{t('title')}</h2>
        <span className="text-muted text-xs">{hint}</span>
      </div>
      <Conversation key={room} room={room} />
      <Composer room={room} phrasesOnly={mode === 'phrases'} />
    </Card>
  );
}

function Conversation({ room }: { room: Room }): ReactElement {
  const t = useTranslations('chat');
  const me = useMe();
  const client = useClient();
  const errorText = useErrorText();
  const menu = usePlayerMenu();
  const { items, problem } = useTopic(`chat:${room}`);
  const [fetched, setFetched] = useState(NOTHING_EARLIER);
  const live = items?.filter((message) => isSaid(message) || message.author.id !== me?.id) ?? [];
  const liveIds = new Set(live.map(({ id }) => id));
  // The live list lets its oldest go, and what was fetched would then have a gap after it.
  const earlier = liveIds.has(fetched.upTo) ? fetched : NOTHING_EARLIER;
  const messages = [
    ...earlier.messages.filter(({ id, author }) => !liveIds.has(id) && !menu.isIgnored(author.id)),
    ...live,
  ];
  const said = messages.filter(isSaid);
  const loadEarlier = useAction(() => client.chat.history({ room, before: (earlier.messages[0] ?? said[0])?.id }), {
    onSuccess: (page) =>
      setFetched({
        messages: [...page.messages.toReversed(), ...earlier.messages],
        upTo: live.find(isSaid)?.id ?? '',
        isAll: !page.nextCursor,
      }),
  });

  // A reversed column starts scrolled to its end, and stays there unless the reader has scrolled away.
  return (
    <div
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      className="relative flex min-h-0 flex-1 basis-0 flex-col-reverse overflow-y-auto px-3 py-2 -outline-offset-2"
    >
      {problem && <Notice tone="warning">{errorText(problem)}</Notice>}
      {!items && !problem && <Loading className="m-auto py-0" />}
      {items && messages.length === 0 && <p className="m-auto text-center text-muted text-sm">{t('empty')}</p>}
      <div role="log" className="space-y-1">
        {messages.map((message) => (
          <ChatLine
            key={message.id}
            message={message}
            menu={message.author.id === me?.id ? undefined : menu.itemsFor(message.author, message.id)}
          />
        ))}
      </div>
      {said.length >= SNAPSHOT_SIZE && !earlier.isAll && (
        <Button variant="ghost" size="sm" loading={loadEarlier.isPending} onClick={() => loadEarlier.mutate()}>
          {t('earlier')}
        </Button>
      )}
      {menu.dialogs}
    </div>
  );
}
