import { useLanguage } from '@ludoteca/ui';
import type { Text } from '../pack/schema/basics';
import { inLanguage } from '../pack/text';

export function usePackText(): (text: Text | undefined) => string {
  const language = useLanguage();
  return (text) => (text ? inLanguage(text, language) : '');
}
