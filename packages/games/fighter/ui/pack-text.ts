import { useLocale } from 'next-intl';
import type { Text } from '../pack/schema/basics';
import { inLanguage } from '../pack/text';

export function usePackText(): (text: Text | undefined) => string {
  const locale = useLocale();
  return (text) => (text ? inLanguage(text, locale) : '');
}
