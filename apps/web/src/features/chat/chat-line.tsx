'use client';

import type { ChatMessage } from '@ludoteca/protocol';
import { Menu, type MenuItem } from '@ludoteca/ui';
import { Eye } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

export function isSaid({ kind }: ChatMessage): boolean {
  return kind === 'text' || kind === 'phrase';
}

/** With a menu, the author's name opens it. */
export function ChatLine({ message, menu }: { message: ChatMessage; menu?: (MenuItem | false)[] }): ReactElement {
  const t = useTranslations('chat');
  const format = useFormatter();
  const { author, kind, text, aside, at } = message;
  if (!isSaid(message)) {
    return <p className="wrap-anywhere text-muted text-xs italic">{t(kind, { name: author.name })}</p>;
  }
  const name = <bdi className="font-extrabold">{author.name}</bdi>;
  return (
    <p className="wrap-anywhere animate-appear text-[0.9375rem] leading-snug">
      <time
        dateTime={at}
        title={format.dateTime(new Date(at), { dateStyle: 'long' })}
        className="mr-1.5 text-muted text-xs tabular-nums"
      >
        {format.dateTime(new Date(at), { timeStyle: 'short' })}
      </time>
      {aside && <Eye role="img" aria-label={t('spectator')} className="mr-1 inline size-3.5 text-muted" />}
      {menu ? (
        <Menu
          items={menu}
          trigger={
            <button type="button" className="text-left text-accent-ink hover:underline">
              {name}
            </button>
          }
        />
      ) : (
        name
      )}{' '}
      <bdi>{kind === 'phrase' && t.has(`phrases.${text}`) ? t(`phrases.${text}`) : text}</bdi>
    </p>
  );
}
