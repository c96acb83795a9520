'use client';

import { ButtonLink, Loading, useMe } from '@ludoteca/ui';
import { type LucideIcon, Puzzle } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useMessages, useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { Mishap } from '../../shell/mishap';
import { OutOfDateNotice } from './out-of-date';
import { adminSections } from './sections';

interface Place {
  href: string;
  label: string;
  Icon: LucideIcon;
}

function usePlaces(isAdmin: boolean): Place[] {
  const t = useTranslations('admin.sections');
  const games: Record<string, { adminPanels?: Record<string, string> }> = useMessages().games;
  const sections = adminSections
    .filter(({ adminOnly }) => isAdmin || !adminOnly)
    .map(({ id, Icon }) => ({ href: id === 'dashboard' ? '/admin' : `/admin/${id}`, label: t(id), Icon }));
  const panels = Object.entries(games).flatMap(([game, { adminPanels = {} }]) =>
    Object.entries(adminPanels).map(([id, label]) => ({ href: `/admin/games/${game}/${id}`, label, Icon: Puzzle })),
  );
  return isAdmin ? [...sections, ...panels] : sections;
}

function isForAdmins(path: string): boolean {
  const section = path.split('/')[2];
  return section === 'games' || adminSections.some(({ id, adminOnly }) => adminOnly && id === section);
}

/** On a phone the sections are a row that scrolls sideways. */
function bringIntoView(link: HTMLElement | null): void {
  link?.parentElement?.scrollTo({ left: link.offsetLeft - (innerWidth - link.offsetWidth) / 2 });
}

export function Console({ children }: { children: ReactNode }): ReactElement {
  const t = useTranslations('admin');
  const me = useMe();
  const path = usePathname();
  const places = usePlaces(me?.role === 'admin');

  if (me === undefined)
    return (
      <>
        <OutOfDateNotice />
        <Loading className="m-auto" />
      </>
    );
  if (!me || me.role === 'player') {
    return (
      <Mishap title={t('staffOnly.title')} text={t('staffOnly.text')}>
        <ButtonLink href={`/sign-in?next=${encodeURIComponent(path)}`}>{t('staffOnly.signIn')}</ButtonLink>
      </Mishap>
    );
  }
  const isForbidden = me.role !== 'admin' && isForAdmins(path);
  const current = places.findLast(({ href }) => `${path}/`.startsWith(`${href}/`));
  return (
    <div className="flex flex-1 max-lg:flex-col">
      <nav
        aria-label={t('title')}
        className="flex shrink-0 gap-1 overflow-x-auto bg-surface p-2 max-lg:border-b lg:w-60 lg:flex-col lg:border-r lg:p-4"
      >
        <p className="px-3 pt-2 pb-3 font-display font-semibold text-xl max-lg:hidden">{t('title')}</p>
        {places.map(({ href, label, Icon }) => (
          <Link
            key={href}
            href={href}
            ref={href === current?.href ? bringIntoView : undefined}
            aria-current={href === current?.href ? 'page' : undefined}
            className="flex finger:min-h-11 min-h-10 shrink-0 items-center gap-2.5 rounded-xl px-3 font-bold text-muted hover:bg-sunken hover:text-ink aria-[current]:bg-primary aria-[current]:text-on-primary"
          >
            <Icon className="size-[1.125rem] shrink-0" />
            {label}
          </Link>
        ))}
      </nav>
      <div className="flex min-w-0 flex-1 flex-col">
        <OutOfDateNotice />
        {isForbidden ? (
          <Mishap title={t('adminsOnly.title')} text={t('adminsOnly.text')}>
            <ButtonLink href="/admin">{t('sections.dashboard')}</ButtonLink>
          </Mishap>
        ) : (
          children
        )}
      </div>
    </div>
  );
}
