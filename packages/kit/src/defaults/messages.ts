import type { Game } from '@ludoteca/engine';
import { LANGUAGES } from '@ludoteca/protocol';
import type { Messages } from '../simple/contract';
import { isSimple } from '../simple/define-game';
import ca from './ca.json';
import en from './en.json';
import es from './es.json';

type Language = (typeof LANGUAGES)[number];
type ByLanguage = Readonly<Record<string, Messages>>;

/** The words for what `defineGame` adds. */
const KIT_MESSAGES: Record<Language, Messages> = { en, es, ca };

/** What the author wrote, by language: in the rules, and in the files of `messages/`. */
function ownMessages(game: Game, files: ByLanguage): ByLanguage {
  const inRules = (isSimple(game) && game.definition.messages) || {};
  const languages = new Set([...Object.keys(inRules), ...Object.keys(files)]);
  return Object.fromEntries([...languages].map((language) => [language, merge(inRules[language], files[language])]));
}

/** A game's messages in each of the site's languages. What one lacks comes from English, or else from any other. */
export function completeMessages(game: Game, files: ByLanguage): Record<Language, Messages> {
  const own = ownMessages(game, files);
  const fallback = merge(...Object.values(own).reverse(), own.en);
  const name = game.id.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
  const complete = (language: Language): Messages => {
    const messages = merge({ name }, isSimple(game) ? KIT_MESSAGES[language] : {}, fallback, own[language]);
    const { tagline = '', description = '', rules = description || tagline, about = description || tagline } = messages;
    return { ...messages, tagline, description, rules, about };
  };
  return Object.fromEntries(LANGUAGES.map((language) => [language, complete(language)])) as Record<Language, Messages>;
}

/** Later ones win, message by message. */
function merge(...layers: readonly (Messages | undefined)[]): Messages {
  const merged: Messages = {};
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    const below = merged[key];
    merged[key] = typeof value === 'object' && typeof below === 'object' ? merge(below, value) : value;
  }
  return merged;
}
