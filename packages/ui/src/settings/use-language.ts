import { useLocale } from 'next-intl';
import { type Locale, locales } from './settings';

/** The page's language, such as `en`. next-intl's `useLocale` may add the reader's region, for dates and numbers. */
export function useLanguage(): Locale {
  const [language] = useLocale().split('-');
  return locales.find((locale) => locale === language) ?? 'en';
}
