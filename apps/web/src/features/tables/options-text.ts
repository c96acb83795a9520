'use client';

import { useGames } from '@ludoteca/ui';
import { type TranslationValues, useTranslations } from 'next-intl';
import { useGameText } from '../games/game-text';
import { asOptions, atPace, type OptionSchema, relevantProperties, withoutNull } from '../games/option-schema';

/** Any game's options in one line, for someone deciding whether to play. A group of them may have a `summary`, such as 5+0. */
export function useOptionsText(): (game: string, options: unknown, daysPerTurn?: number) => string {
  const t = useTranslations('tables');
  const overDays = useTranslations('overDays');
  const text = useGameText();
  const games = useGames().data;

  function describe(game: string, path: string, schema: OptionSchema, options: unknown): string[] {
    return relevantProperties(schema, asOptions(options)).flatMap(([key, property]) => {
      const value = asOptions(options)[key];
      const here = `${path}.${key}`;
      const label = text.find(game, `${here}.label`) ?? key;
      const name = (choice: unknown): string => text.find(game, `${here}.values.${choice}`) ?? String(choice);
      if (value === undefined || (!value && value !== null && value === property.default)) return [];
      if (value === true) return label;
      if (value === null || value === false) return `${label}: ${t('off')}`;
      if (Array.isArray(value))
        return value.some((item) => typeof item === 'object') ? [] : `${label}: ${value.map(name).join(', ')}`;
      if (typeof value !== 'object') return `${label}: ${name(value)}`;
      return (
        text.find(game, `${here}.summary`, value as TranslationValues) ??
        describe(game, here, withoutNull(property) ?? property, value)
      );
    });
  }

  return (game, options, daysPerTurn) => {
    const schema = atPace(games?.find(({ id }) => id === game)?.options ?? {}, daysPerTurn);
    const pace = daysPerTurn ? [overDays('daysPerTurn', { count: daysPerTurn })] : [];
    return [...pace, ...describe(game, 'options', schema, options)].join(' · ');
  };
}
