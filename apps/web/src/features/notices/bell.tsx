'use client';

import type { Notice } from '@ludoteca/protocol';
import { useClient } from '@ludoteca/ui';
import { useQueryClient } from '@tanstack/react-query';
import { Bell as BellIcon } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, use, useEffect } from 'react';
import { LobbyContext, useLobbyState } from '../lobby/use-lobby';
import { INBOX, INBOX_PATH, useInbox } from './use-inbox';

/** A notice is read once its own page, or the inbox, is in view. Gives how many others are unread. */
function useUnread(notices: Notice[] = []): number {
  const client = useClient();
  const here = usePathname();
  const unread = notices.filter(({ readAt }) => !readAt);
  const shown = unread.filter(({ path }) => here === path || here === INBOX_PATH).map(({ id }) => id);
  const ids = shown.join();
  useEffect(() => {
    if (!ids) return;
    // If this fails, they are unread again on the next page.
    const read = (): unknown => document.hidden || client.notices.read({ ids: ids.split(',') }).catch(() => {});
    read();
    document.addEventListener('visibilitychange', read);
    return () => document.removeEventListener('visibilitychange', read);
  }, [client, ids]);
  return unread.length - shown.length;
}

export function Bell(): ReactElement {
  const t = useTranslations('notices');
  const lobby = use(LobbyContext);
  const queries = useQueryClient();
  // So it is read afresh each time the socket opens, since nothing was heard while it was closed.
  const count = useUnread(useInbox(useLobbyState().link === 'open').data);
  useEffect(
    () => lobby?.notices.listen(() => queries.cancelQueries(INBOX).then(() => queries.invalidateQueries(INBOX))),
    [lobby, queries],
  );
  useEffect(() => {
    navigator.setAppBadge?.(count).catch(() => {});
    return () => void navigator.clearAppBadge?.().catch(() => {});
  }, [count]);

  const label = t('bell', { count });
  return (
    <Link
      href={INBOX_PATH}
      prefetch={false}
      aria-label={label}
      title={label}
      className="relative grid size-11 shrink-0 place-items-center rounded-xl hover:bg-white/10"
    >
      <BellIcon className="size-5" />
      {count > 0 && (
        <span className="absolute top-0 right-0 min-w-4.5 animate-rise rounded-full bg-lamp px-1 text-center font-bold text-felt-deep text-xs/4.5">
          {count}
        </span>
      )}
    </Link>
  );
}
