import '@fontsource-variable/fraunces/soft.css';
import '@fontsource-variable/nunito/wght.css';
import './globals.css';
import { ClubProvider } from '@ludoteca/ui';
import { THEME_COOKIE, themes } from '@ludoteca/ui/settings';
import type { Metadata, Viewport } from 'next';
import { cookies, headers } from 'next/headers';
import { getLocale, getMessages, getTranslations } from 'next-intl/server';
import type { ReactElement, ReactNode } from 'react';
import { ShelfProvider } from '../features/games/shelf';
import { shippedGames } from '../features/games/shipped-games';
import { LobbyProvider } from '../features/lobby/lobby-provider';
import { withRegion } from '../i18n/locale';
import { messagesFor } from '../i18n/messages';
import { MessagesProvider } from '../i18n/messages-provider';
import { BrandProvider } from '../shell/brand';
import { ClubNotices } from '../shell/club-notices';
import { Header } from '../shell/header';
import { iconUrl } from '../shell/icon-url';
import { MembersOnly } from '../shell/members-only';
import { paletteOf, paletteStyle } from '../shell/palette';
import { requestBrand } from '../shell/request-brand';

export async function generateViewport(): Promise<Viewport> {
  return { themeColor: paletteOf((await requestBrand()).colour).feltDeep };
}

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('shell');
  const brand = await requestBrand();
  return {
    // Next would put a page's title in place of a `%s` in the name too.
    title: { default: brand.name, template: `%s · ${brand.name.replaceAll('%s', '% s')}` },
    description: brand.welcome || t('description'),
    icons: brand.logo
      ? { icon: iconUrl(brand, '192'), apple: iconUrl(brand, '192') }
      : { icon: '/icon.svg', apple: '/icons/apple.png' },
  };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  const locale = await getLocale();
  const regionalLocale = withRegion(locale, (await headers()).get('accept-language'));
  const brand = await requestBrand();
  const chosenTheme = (await cookies()).get(THEME_COOKIE)?.value;
  return (
    <html
      lang={locale}
      data-theme={themes.find((theme) => theme === chosenTheme) ?? 'system'}
      style={paletteStyle(brand.colour)}
      suppressHydrationWarning
    >
      <body className="flex min-h-dvh flex-col">
        <MessagesProvider locale={regionalLocale} messages={messagesFor('players', await getMessages())}>
          <BrandProvider brand={brand}>
            <ClubProvider>
              <ShelfProvider shipped={shippedGames(locale)}>
                <LobbyProvider>
                  <Header />
                  <main id="content" className="flex min-w-0 flex-1 flex-col">
                    <ClubNotices />
                    <MembersOnly>{children}</MembersOnly>
                  </main>
                </LobbyProvider>
              </ShelfProvider>
            </ClubProvider>
          </BrandProvider>
        </MessagesProvider>
      </body>
    </html>
  );
}
