import { LANGUAGE_COOKIE } from '@ludoteca/ui/settings';
import { cookies, headers } from 'next/headers';
import { getRequestConfig } from 'next-intl/server';
import { chooseLocale } from './locale';
import { siteMessages } from './messages';

export default getRequestConfig(async () => {
  const locale = chooseLocale((await cookies()).get(LANGUAGE_COOKIE)?.value, (await headers()).get('accept-language'));
  return { locale, messages: siteMessages(locale) };
});
