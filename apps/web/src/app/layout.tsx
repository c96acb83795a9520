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
import { ClubNotices } from '../shell/club-notices';
import { Header } from '../shell/header';
import { MembersOnly } from '../shell/members-only';

export const viewport: Viewport = { themeColor: '#0e2f27' };

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('shell');
  return { title: { default: 'Ludoteca', template: '%s · Ludoteca' }, description: t('description') };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  const locale = await getLocale();
  const regionalLocale = withRegion(locale, (await headers()).get('accept-language'));
  const chosenTheme = (await cookies()).get(THEME_COOKIE)?.value;
  return (
    <html lang={locale} data-theme={themes.find((theme) => theme === chosenTheme) ?? 'system'} suppressHydrationWarning>
      <body className="flex min-h-dvh flex-col">
        <MessagesProvider locale={regionalLocale} messages={messagesFor('players', await getMessages())}>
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
        </MessagesProvider>
      </body>
    </html>
  );
}
