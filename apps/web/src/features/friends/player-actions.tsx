'use client';

import { Button, IconButton, Menu, useMe } from '@ludoteca/ui';
import { Ellipsis, Swords, UserPlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { type Someone, usePlayerMenu } from './player-menu';

/** For another player's profile. */
export function PlayerActions({ user }: { user: Someone }): ReactElement | null {
  const t = useTranslations('friends');
  const me = useMe();
  const menu = usePlayerMenu();
  if (!me || me.id === user.id) return null;
  return (
    <div className="flex flex-wrap items-center gap-2">
      {menu.canChallenge(user) && (
        <Button variant="lamp" size="sm" icon={<Swords />} onClick={() => menu.challenge(user)}>
          {t('challenge')}
        </Button>
      )}
      {menu.canBefriend(user) && (
        <Button variant="secondary" size="sm" icon={<UserPlus />} onClick={() => menu.befriend(user)}>
          {t('add')}
        </Button>
      )}
      <Menu
        items={menu.guardsFor(user)}
        trigger={
          <IconButton variant="secondary" size="sm" label={t('more', { name: user.name })} icon={<Ellipsis />} />
        }
      />
      {menu.dialogs}
    </div>
  );
}
