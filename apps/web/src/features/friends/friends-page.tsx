'use client';

import { Badge, Button, Empty, Field, Input, Loaded, Page, Section, useAction, useClient, useMe } from '@ludoteca/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { UserPlus, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { RegisterLink } from '../account/register-link';
import { Gate } from '../lobby/gate';
import { LinkNotice } from '../lobby/link-notice';
import { FriendList } from './friend-list';
import { People, Person } from './people';
import { usePlayerMenu } from './player-menu';
import { type FriendLists, RELATIONS, useFriends, useIgnored } from './relations';

export function FriendsPage(): ReactElement {
  const t = useTranslations('friends');
  const lists = useFriends();
  return (
    <Gate title={t('title')}>
      {(me) => (
        <Page title={t('title')} lead={t('lead')} width="medium">
          <LinkNotice />
          {me.guest ? (
            <Empty icon={<Users />} title={t('membersOnly')} action={<RegisterLink>{t('register')}</RegisterLink>} />
          ) : (
            <Loaded query={lists}>
              {(loaded) => (
                <>
                  <Search />
                  <Requests {...loaded} />
                  <Section title={t('yours')}>
                    <FriendList friends={loaded.friends} />
                  </Section>
                </>
              )}
            </Loaded>
          )}
          <IgnoredList />
        </Page>
      )}
    </Gate>
  );
}

function Search(): ReactElement {
  const t = useTranslations('friends');
  const me = useMe();
  const client = useClient();
  const menu = usePlayerMenu();
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  const query = useQuery({
    queryKey: ['player-search', search],
    queryFn: async () => (await client.friends.search({ search })).users.filter(({ id }) => id !== me?.id),
    enabled: search !== '',
    placeholderData: keepPreviousData,
  });
  return (
    <div className="space-y-3">
      <Field label={t('find')}>
        <Input
          type="search"
          maxLength={64}
          placeholder={t('findHint')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
      {search !== '' && (
        <Loaded query={query}>
          {(users) =>
            users.length === 0 ? (
              <p className="text-muted">{t('noMatch')}</p>
            ) : (
              <People label={t('found')}>
                {users.map(({ id, name }) => (
                  <Person key={id} name={name}>
                    {menu.canBefriend({ id, name, guest: false }) && (
                      <Button
                        size="sm"
                        variant="secondary"
                        icon={<UserPlus />}
                        onClick={() => {
                          menu.befriend({ id, name, guest: false });
                          setTyped('');
                        }}
                      >
                        {t('add')}
                      </Button>
                    )}
                  </Person>
                ))}
              </People>
            )
          }
        </Loaded>
      )}
    </div>
  );
}

function Requests({ incoming, outgoing }: FriendLists): ReactElement | null {
  const t = useTranslations('friends');
  const client = useClient();
  const { mutate: accept } = useAction((userId: string) => client.friends.add({ userId }), { refresh: RELATIONS });
  const { mutate: drop } = useAction((userId: string) => client.friends.remove({ userId }), { refresh: RELATIONS });
  if (incoming.length + outgoing.length === 0) return null;
  return (
    <Section title={t('requests')}>
      <People label={t('requests')}>
        {incoming.map(({ id, name }) => (
          <Person key={id} name={name} note={<Badge tone="accent">{t('incoming')}</Badge>}>
            <Button size="sm" onClick={() => accept(id)}>
              {t('accept')}
            </Button>
            <Button size="sm" variant="secondary" onClick={() => drop(id)}>
              {t('decline')}
            </Button>
          </Person>
        ))}
        {outgoing.map(({ id, name }) => (
          <Person key={id} name={name} note={<Badge>{t('outgoing')}</Badge>}>
            <Button size="sm" variant="secondary" onClick={() => drop(id)}>
              {t('withdraw')}
            </Button>
          </Person>
        ))}
      </People>
    </Section>
  );
}

function IgnoredList(): ReactElement | null {
  const t = useTranslations('friends');
  const client = useClient();
  const ignored = useIgnored().data;
  const menu = usePlayerMenu();
  const { mutate: lift } = useAction((userId: string) => client.ignored.remove({ userId }), { refresh: RELATIONS });
  if (!ignored?.length) return null;
  return (
    <Section title={t('ignored')}>
      <People label={t('ignored')}>
        {ignored.map(({ player, level }) => (
          <Person key={player.id} name={player.name}>
            <Button size="sm" variant="secondary" onClick={() => lift(player.id)}>
              {t(`lift.${level}`)}
            </Button>
            <Button size="sm" variant="ghost" onClick={() => menu.report(player)}>
              {t('report')}
            </Button>
          </Person>
        ))}
      </People>
      {menu.dialogs}
    </Section>
  );
}
