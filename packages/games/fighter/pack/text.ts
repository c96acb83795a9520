import type { Text } from './schema/basics';

/** A pack's text in a language, or else in English. */
export function inLanguage(text: Text, language = 'en'): string {
  return typeof text === 'string' ? text : (text[language] ?? text.en);
}
