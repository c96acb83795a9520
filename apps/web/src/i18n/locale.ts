import { type Locale, locales } from '@ludoteca/ui/settings';

function preferredLanguages(acceptLanguage: string): string[] {
  return acceptLanguage
    .split(',')
    .map((part) => ({
      language: part.trim().split(/[-;]/)[0]?.toLowerCase() ?? '',
      weight: Number(/;\s*q=([\d.]+)/.exec(part)?.[1] ?? 1),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ language }) => language);
}

/** The player's own choice, then the browser's, then English. */
export function chooseLocale(chosen: string | undefined, acceptLanguage: string | null): Locale {
  const wanted = [chosen, ...preferredLanguages(acceptLanguage ?? '')];
  return wanted.flatMap((language) => locales.filter((locale) => locale === language))[0] ?? 'en';
}
