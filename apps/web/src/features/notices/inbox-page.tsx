'use client';

import type { Notice, NoticeType } from '@ludoteca/protocol';
import { Badge, ButtonLink, Card, Empty, Loaded, Loading, Page, RelativeTime, useMe } from '@ludoteca/ui';
import {
  AlarmClock,
  Bell,
  Dices,
  Flag,
  Hourglass,
  type LucideIcon,
  Megaphone,
  Play,
  Puzzle,
  RotateCw,
  Settings,
  Swords,
  Trophy,
  Users,
} from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useGameText } from '../games/game-text';
import { INBOX_PATH, useInbox } from './use-inbox';

const ICONS: Record<NoticeType, LucideIcon> = {
  'your-turn': Dices,
  'time-low': AlarmClock,
  'pause-ending': Play,
  result: Flag,
  challenge: Swords,
  'challenge-accepted': Swords,
  'challenge-declined': Swords,
  'challenge-lapsed': Swords,
  'table-lapsed': Hourglass,
  'ticket-lapsed': Hourglass,
  rematch: RotateCw,
  'friend-request': Users,
  'friend-accepted': Users,
  'team-invitation': Users,
  'team-request': Users,
  'tournament-starting': Trophy,
  homework: Puzzle,
  announcement: Megaphone,
};

export function InboxPage(): ReactElement {
  const t = useTranslations('notices');
  const me = useMe();
  const inbox = useInbox(Boolean(me));
  const toSettings = (
    <ButtonLink href="/settings#notices" variant="secondary" size="sm" icon={<Settings />}>
      {t('toSettings')}
    </ButtonLink>
  );
  const signIn = <ButtonLink href={`/sign-in?next=${INBOX_PATH}`}>{t('signIn')}</ButtonLink>;
  return (
    <Page title={t('title')} width="medium" actions={me && toSettings}>
      {me === undefined && <Loading />}
      {me === null && <Empty icon={<Bell />} title={t('visitor')} action={signIn} />}
      {me && <Loaded query={inbox}>{(notices) => <NoticeList notices={notices} />}</Loaded>}
    </Page>
  );
}

function NoticeList({ notices }: { notices: Notice[] }): ReactElement {
  const t = useTranslations('notices');
  if (notices.length === 0) {
    return (
      <Empty icon={<Bell />} title={t('empty')}>
        {t('emptyText')}
      </Empty>
    );
  }
  return (
    <Card flush>
      <ul className="divide-y divide-line/60">
        {notices.map((notice) => (
          <NoticeLine key={notice.id} notice={notice} />
        ))}
      </ul>
    </Card>
  );
}

function NoticeLine({ notice }: { notice: Notice }): ReactElement {
  const t = useTranslations('notices');
  const games = useGameText();
  const { type, other, title = '', result = 'aborted', game, dueAt, at, path } = notice;
  // Being here reads it, and it keeps its mark until the reader leaves.
  const [isNew] = useState(notice.readAt === null);
  const Icon = ICONS[type];
  const values = { name: other?.name ?? '', named: String(Boolean(other)), title, result };
  const isDue = dueAt && type !== 'announcement' && Date.parse(dueAt) > Date.now();
  const className = 'flex items-center gap-3 px-4 py-3 sm:px-5';
  const content = (
    <>
      <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-sunken text-muted">
        <Icon className="size-5" />
      </span>
      <span className="min-w-0 flex-1">
        <span className="wrap-anywhere block font-bold">{t(`types.${type}`, values)}</span>
        <span className="block text-muted text-sm">
          {game && `${games.name(game)} · `}
          <RelativeTime date={at} />
          {isDue && ` · ${t(type === 'tournament-starting' ? 'starts' : 'due')} `}
          {isDue && <RelativeTime date={dueAt} />}
        </span>
      </span>
      {isNew && <Badge tone="warning">{t('new')}</Badge>}
    </>
  );
  if (path === INBOX_PATH) return <li className={className}>{content}</li>;
  return (
    <li>
      <Link href={path} prefetch={false} className={`${className} -outline-offset-2 hover:bg-sunken/50`}>
        {content}
      </Link>
    </li>
  );
}
