'use client';

import type { Friend, FriendPresence } from '@ludoteca/protocol';
import { Badge, Button, ButtonLink, confirm, Empty, IconButton, Menu, useAction, useClient } from '@ludoteca/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Ellipsis, Eye, Swords, UserMinus, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useTopic } from '../lobby/use-lobby';
import { People, Person } from './people';
import { usePlayerMenu } from './player-menu';
import { RELATIONS } from './relations';

/** The socket says who comes and goes, but not who starts a match. */
const PLAYING_REFRESH_MS = 15_000;
const ORDER: FriendPresence['status'][] = ['online', 'playing', 'offline'];
const TONES = { online: 'success', playing: 'warning', offline: 'neutral' } as const;

export function FriendList({ friends }: { friends: readonly Friend[] }): ReactElement {
  const t = useTranslations('friends');
  const client = useClient();
  const menu = usePlayerMenu();
  const online = useTopic('friends').items?.map(({ id }) => id);
  const presence = useQuery({
    queryKey: [...RELATIONS, 'presence', online],
    queryFn: () => client.lobby.friends(),
    placeholderData: keepPreviousData,
    refetchInterval: PLAYING_REFRESH_MS,
  }).data?.friends;
  const { mutate: remove } = useAction(
    async ({ id, name }: Friend) => {
      if (await confirm({ title: t('removeTitle', { name }), action: t('remove'), danger: true })) {
        await client.friends.remove({ userId: id });
      }
    },
    { refresh: RELATIONS },
  );

  if (friends.length === 0) {
    return (
      <Empty icon={<Users />} title={t('none')}>
        {t('noneHint')}
      </Empty>
    );
  }
  const rows = friends
    .map((friend) => ({ ...friend, guest: false, ...presence?.find(({ id }) => id === friend.id) }))
    .sort((a, b) => ORDER.indexOf(a.status ?? 'offline') - ORDER.indexOf(b.status ?? 'offline'));
  return (
    <>
      <People label={t('title')}>
        {rows.map((friend) => (
          <Person
            key={friend.id}
            name={friend.name}
            note={friend.status && <Badge tone={TONES[friend.status]}>{t(`status.${friend.status}`)}</Badge>}
          >
            {friend.matchId && (
              <ButtonLink size="sm" variant="secondary" icon={<Eye />} href={`/matches/${friend.matchId}`}>
                {t('watch')}
              </ButtonLink>
            )}
            {friend.status === 'online' && (
              <Button size="sm" icon={<Swords />} onClick={() => menu.challenge(friend)}>
                {t('challenge')}
              </Button>
            )}
            <Menu
              items={[
                { label: t('remove'), icon: <UserMinus />, onSelect: () => remove(friend) },
                ...menu.guardsFor(friend),
              ]}
              trigger={<IconButton size="sm" label={t('more', { name: friend.name })} icon={<Ellipsis />} />}
            />
          </Person>
        ))}
      </People>
      {menu.dialogs}
    </>
  );
}
