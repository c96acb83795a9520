'use client';

import type { GroupChatLine } from '@ludoteca/protocol';
import {
  Badge,
  Card,
  choose,
  confirm,
  Empty,
  IconButton,
  Loaded,
  Menu,
  Pager,
  RelativeTime,
  Section,
  toast,
  useAction,
  useClient,
  useCursorPages,
  useMe,
} from '@ludoteca/ui';
import { Ellipsis, MessageCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { ChatPanel } from '../chat/chat-panel';
import { useLobbyState } from '../lobby/use-lobby';
import { GROUPS, type GroupProps, runs } from './queries';

const POLL_MS = 5000;
const MUTE_MINUTES = { hour: 60, day: 24 * 60, week: 7 * 24 * 60 };

export function ChatTab({ group }: GroupProps): ReactElement {
  const t = useTranslations('groups.chat');
  const me = useMe();
  const isOff = useLobbyState().summary?.chat === 'off';
  return (
    <div className="flex gap-6 max-lg:flex-col lg:items-start lg:*:max-w-3xl lg:*:flex-1">
      {!group.archivedAt &&
        (isOff ? (
          <Empty icon={<MessageCircle />} title={t('off')} />
        ) : (
          <ChatPanel room={`group:${group.id}`} hint={t(`hints.${group.kind}`)} className="h-112" />
        ))}
      {runs(me, group) && <Oversight group={group} />}
    </div>
  );
}

function Oversight({ group }: GroupProps): ReactElement {
  const t = useTranslations('groups.chat');
  const client = useClient();
  const { query, paging } = useCursorPages(
    [...GROUPS, group.id, 'chat'],
    (cursor) => client.lessons.chat({ id: group.id, cursor, limit: 25 }),
    { refetchInterval: POLL_MS },
  );
  return (
    <Section title={t(`oversight.${group.kind}`)} lead={t('oversightLead')}>
      <Loaded query={query}>
        {({ messages }) =>
          messages.length === 0 ? (
            <Empty icon={<MessageCircle />} title={t('none')} />
          ) : (
            <Card flush>
              <ul aria-label={t(`oversight.${group.kind}`)} className="divide-y">
                {messages.map((line) => (
                  <Line key={line.id} group={group} line={line} />
                ))}
              </ul>
            </Card>
          )
        }
      </Loaded>
      <Pager {...paging} />
    </Section>
  );
}

function Line({ group: { id, kind }, line }: GroupProps & { line: GroupChatLine }): ReactElement {
  const t = useTranslations('groups.chat');
  const phrases = useTranslations('chat.phrases');
  const client = useClient();
  const name = line.authorRealName ?? line.author.name;
  const text = line.kind === 'phrase' && phrases.has(line.text) ? phrases(line.text) : line.text;
  const remove = useAction(
    async () => {
      if (await confirm({ title: t('removeTitle'), body: text, action: t('remove'), danger: true }))
        await client.lessons.removeMessage({ id, messageId: line.id });
    },
    { refresh: GROUPS },
  );
  const mute = useAction(
    async () => {
      const choices = (['hour', 'day', 'week'] as const).map((term) => ({ id: term, label: t(`terms.${term}`) }));
      const term = await choose({ title: t('muteTitle', { name }), body: t('muteBody'), choices });
      if (!term) return;
      await client.lessons.mute({ id, userId: line.author.id, minutes: MUTE_MINUTES[term] });
      toast(t('mutedDone', { name }), 'success');
    },
    { refresh: GROUPS },
  );
  return (
    <li className="flex items-start gap-2 py-2 pr-2 pl-4">
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 text-muted text-sm">
          <bdi className="wrap-anywhere font-extrabold text-ink">{name}</bdi>
          {line.mutedUntil && <Badge tone="warning">{t('muted')}</Badge>}
          <span>
            {t(`rooms.${line.room.split(':')[0]}`)} · <RelativeTime date={line.at} />
          </span>
        </p>
        <bdi className="wrap-anywhere">{text}</bdi>
      </div>
      <Menu
        trigger={<IconButton size="sm" label={t('moderate', { name })} icon={<Ellipsis />} />}
        items={[
          { label: t('remove'), danger: true, onSelect: () => remove.mutate() },
          kind === 'class' && line.authorRealName !== undefined && { label: t('mute'), onSelect: () => mute.mutate() },
        ]}
      />
    </li>
  );
}
