import { LANGUAGE_COOKIE } from '@ludoteca/ui/settings';
import { cookies, headers } from 'next/headers';
import { getRequestConfig } from 'next-intl/server';
import { requestBrand } from '../shell/request-brand';
import { chooseLocale } from './locale';
import { siteMessages } from './messages';

export default getRequestConfig(async () => {
  const chosen = (await cookies()).get(LANGUAGE_COOKIE)?.value;
  const locale = chooseLocale(chosen, (await headers()).get('accept-language'), (await requestBrand()).language);
  return { locale, messages: siteMessages(locale) };
});
