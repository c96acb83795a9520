'use client';

import type { User } from '@ludoteca/protocol';
import { Avatar, Card, Loading, Menu, Section } from '@ludoteca/ui';
import clsx from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { usePlayerMenu } from '../friends/player-menu';
import { useLobbyState, useTopic } from './use-lobby';

const MOST_SHOWN = 120;
const chip = 'flex min-h-10 max-w-full items-center gap-2 rounded-full py-1 pr-3.5 pl-1.5 font-bold';

export function OnlineList({ me }: { me: User }): ReactElement {
  const t = useTranslations('lobby');
  const locale = useLocale();
  const { items } = useTopic('online');
  const { summary } = useLobbyState();
  const menu = usePlayerMenu();
  const others = items
    ?.filter(({ id }) => id !== me.id)
    .sort((a, b) => Number(a.guest) - Number(b.guest) || a.name.localeCompare(b.name, locale, { numeric: true }))
    .slice(0, MOST_SHOWN);
  const shown = (others?.length ?? 0) + 1;
  const total = summary && summary.online > MOST_SHOWN ? Math.max(shown, summary.online) : shown;
  return (
    <Section title={t('online')} lead={others && t('onlineCount', { count: total })}>
      <Card>
        {others ? (
          <ul aria-label={t('online')} className="flex flex-wrap items-center gap-2">
            <li className={clsx(chip, 'bg-lamp/20')}>
              <Avatar name={me.name} size="sm" />
              <bdi className="truncate">{me.name}</bdi>
            </li>
            {others.map((player) => (
              <li key={player.id} className="max-w-full animate-rise">
                <Menu
                  items={menu.itemsFor(player)}
                  trigger={
                    <button type="button" className={clsx(chip, 'bg-sunken hover:bg-line', player.guest && 'italic')}>
                      <Avatar name={player.name} size="sm" bot={player.bot} className="not-italic" />
                      <bdi className="truncate pr-0.5">{player.name}</bdi>
                    </button>
                  }
                />
              </li>
            ))}
            {total > shown && <li className="px-2 text-muted">{t('andMore', { count: total - shown })}</li>}
          </ul>
        ) : (
          <Loading className="py-2" />
        )}
      </Card>
      {menu.dialogs}
    </Section>
  );
}
