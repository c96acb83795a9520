import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';

/** For a page: `export const generateMetadata = titled('watch.title')`. */
export function titled(key: string): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations())(key) });
}
