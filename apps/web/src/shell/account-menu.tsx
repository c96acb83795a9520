'use client';

import type { User } from '@ludoteca/protocol';
import {
  Avatar,
  ButtonLink,
  confirm,
  localeNames,
  locales,
  profilePath,
  Segmented,
  themes,
  useAction,
  useCanRegister,
  useClient,
  useLanguage,
  useMe,
  useSetMe,
  useSettings,
} from '@ludoteca/ui';
import { Languages, LogIn, LogOut, Moon, Settings, ShieldCheck, Sun, SunMoon, UserPlus, UserRound } from 'lucide-react';
import Link from 'next/link';
import { usePathname, useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { HeaderMenu, menuItemClass } from './header-menu';

const themeIcons = { system: <SunMoon />, light: <Sun />, dark: <Moon /> };

function Preferences(): ReactElement {
  const t = useTranslations('shell');
  const { settings, update } = useSettings();
  return (
    <div className="flex flex-col gap-2 p-1">
      <Segmented
        label={t('language')}
        value={useLanguage()}
        onChange={(chosen) => update({ language: locales.find((locale) => locale === chosen) })}
        options={locales.map((value) => ({ value, label: <span lang={value}>{localeNames[value]}</span> }))}
      />
      <Segmented
        label={t('theme')}
        value={settings.theme}
        onChange={(theme) => update({ theme })}
        options={themes.map((value) => ({
          value,
          label: (
            <>
              {themeIcons[value]}
              {t(`themes.${value}`)}
            </>
          ),
        }))}
      />
    </div>
  );
}

function SignOut({ me }: { me: User }): ReactElement {
  const t = useTranslations('shell');
  const client = useClient();
  const setMe = useSetMe();
  const router = useRouter();
  const signOut = useAction(() => client.auth.logout(), {
    onSuccess() {
      setMe(null);
      router.push('/');
    },
  });
  async function ask(): Promise<void> {
    const question = {
      title: t('guestSignOut.title'),
      body: t('guestSignOut.body'),
      action: t('signOut'),
      danger: true,
    };
    if (!me.guest || (await confirm(question))) signOut.mutate();
  }
  return (
    <button type="button" className={menuItemClass} onClick={ask}>
      <LogOut />
      {t('signOut')}
    </button>
  );
}

export function AccountMenu(): ReactElement | null {
  const t = useTranslations('shell');
  const me = useMe();
  const canRegister = useCanRegister();
  const path = usePathname();
  const back = ['/', '/sign-in', '/register'].includes(path) ? '' : `?next=${encodeURIComponent(path)}`;

  if (me === undefined) return null;
  if (me === null) {
    return (
      <>
        <HeaderMenu label={t('preferences')} button={<Languages className="size-5" />}>
          <Preferences />
        </HeaderMenu>
        <ButtonLink href={`/sign-in${back}`} variant="lamp" size="sm" className="shrink-0">
          {t('signIn')}
        </ButtonLink>
      </>
    );
  }
  const links = [
    me.guest && canRegister && { href: `/register${back}`, icon: <UserPlus />, label: t('register') },
    me.guest && { href: `/sign-in${back}`, icon: <LogIn />, label: t('signIn') },
    { href: profilePath(me.name), icon: <UserRound />, label: t('profile') },
    { href: '/settings', icon: <Settings />, label: t('settings') },
    me.role !== 'player' && { href: '/admin', icon: <ShieldCheck />, label: t('console') },
  ];
  const button = (
    <>
      <Avatar name={me.name} size="sm" />
      <bdi className="max-w-36 truncate max-sm:hidden lg:max-xl:hidden">{me.name}</bdi>
    </>
  );
  return (
    <HeaderMenu label={t('account')} button={button}>
      <p className="truncate px-3 py-2 font-display font-semibold text-lg sm:max-lg:hidden xl:hidden">{me.name}</p>
      {links
        .filter((link) => link !== false)
        .map(({ href, icon, label }) => (
          <Link key={href} href={href} prefetch={false} className={menuItemClass}>
            {icon}
            {label}
          </Link>
        ))}
      <SignOut me={me} />
      <hr className="my-2" />
      <Preferences />
    </HeaderMenu>
  );
}
