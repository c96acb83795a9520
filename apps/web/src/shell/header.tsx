'use client';

import { useMe } from '@ludoteca/ui';
import clsx from 'clsx';
import {
  Armchair,
  Dices,
  Eye,
  type LucideIcon,
  Medal,
  Menu as MenuIcon,
  Puzzle,
  Shield,
  Trophy,
  Users,
} from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Bell } from '../features/notices/bell';
import { AccountMenu } from './account-menu';
import { useBrand } from './brand';
import { HeaderMenu, menuItemClass } from './header-menu';
import { Logo } from './logo';
import { useIsShutOut } from './members-only';

/** A longer name is set smaller, on two lines. */
const SHORT_NAME = 10;

const places: { id: string; href: string; Icon: LucideIcon; also?: string }[] = [
  { id: 'play', href: '/', Icon: Dices, also: '/games' },
  { id: 'lobby', href: '/lobby', Icon: Armchair, also: '/tables' },
  { id: 'puzzles', href: '/puzzles', Icon: Puzzle, also: '/homework' },
  { id: 'watch', href: '/watch', Icon: Eye },
  { id: 'leaderboards', href: '/leaderboards', Icon: Medal },
  { id: 'tournaments', href: '/tournaments', Icon: Trophy },
  { id: 'friends', href: '/friends', Icon: Users },
  { id: 'groups', href: '/groups', Icon: Shield },
];

function Places({ className, iconClassName }: { className: string; iconClassName?: string }): ReactElement[] {
  const t = useTranslations('shell.places');
  const section = `/${usePathname().split('/')[1]}`;
  return places.map(({ id, href, Icon, also }) => (
    <Link
      key={id}
      href={href}
      prefetch={false}
      aria-current={href === section ? 'page' : also === section || undefined}
      className={className}
    >
      <Icon className={iconClassName} />
      {t(id)}
    </Link>
  ));
}

export function Header(): ReactElement {
  const t = useTranslations('shell');
  const me = useMe();
  const { name } = useBrand();
  const isShutOut = useIsShutOut();
  return (
    <header
      id="site-header"
      className="flex h-(--header-height) shrink-0 flex-col bg-felt-deep text-cream [--focus:var(--color-lamp)]"
    >
      <a
        href="#content"
        className="absolute -top-20 left-2 z-50 rounded-lg bg-lamp px-3 py-2 font-bold text-felt-deep focus:top-2"
      >
        {t('skip')}
      </a>
      <div className="mx-auto flex w-full max-w-6xl flex-1 items-center gap-1 px-3 sm:px-6">
        <Link href="/" className="mr-auto flex min-w-0 items-center gap-1.5 self-stretch lg:mr-5">
          <Logo className="size-11 shrink-0 self-start" />
          <span
            className={clsx(
              'font-display font-semibold tracking-tight',
              name.length > SHORT_NAME ? 'wrap-anywhere line-clamp-2 leading-tight' : 'truncate text-xl sm:text-2xl',
            )}
          >
            {name}
          </span>
        </Link>
        <nav aria-label={t('navigation')} className="mr-auto flex shrink-0 gap-0.5 max-lg:hidden">
          {!isShutOut && (
            <Places
              iconClassName="hidden"
              className={clsx(
                'rounded-lg px-2 py-1.5 xl:px-2.5 font-bold text-cream/80 transition hover:bg-white/10 hover:text-cream',
                'aria-[current]:bg-white/10 aria-[current]:text-lamp',
              )}
            />
          )}
        </nav>
        {me && <Bell />}
        <AccountMenu />
        {!isShutOut && (
          <HeaderMenu label={t('navigation')} button={<MenuIcon />} className="lg:hidden">
            <Places className={menuItemClass} />
          </HeaderMenu>
        )}
      </div>
      <div className="wood h-1" />
    </header>
  );
}
