import { type Locale, locales } from '@ludoteca/ui/settings';

interface Preference {
  language: string;
  region: string | undefined;
}

function preferences(acceptLanguage: string | null): Preference[] {
  return (acceptLanguage ?? '')
    .split(',')
    .map((part) => ({
      language: part.trim().split(/[-;]/)[0]?.toLowerCase() ?? '',
      region: /^\s*[a-z]+-([a-z]{2}|\d{3})\b/i.exec(part)?.[1]?.toUpperCase(),
      weight: Number(/;\s*q=([\d.]+)/.exec(part)?.[1] ?? 1),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
}

/** The player's own choice, then the club's, then the browser's, then English. */
export function chooseLocale(chosen: string | undefined, acceptLanguage: string | null, clubs?: Locale | null): Locale {
  const wanted = [chosen, clubs, ...preferences(acceptLanguage).map(({ language }) => language)];
  return wanted.flatMap((language) => locales.filter((locale) => locale === language))[0] ?? 'en';
}

/** Adds the region in which the browser prefers that language, which decides how dates and numbers are written. */
export function withRegion(language: string, acceptLanguage: string | null): string {
  const region = preferences(acceptLanguage).find((each) => each.language === language && each.region)?.region;
  return region ? `${language}-${region}` : language;
}
