'use client';

import type { Problem } from '@ludoteca/protocol';
import { useFormatter, useTranslations } from 'next-intl';
import { useCallback } from 'react';

type Translator = ReturnType<typeof useTranslations<never>>;
type Formatter = ReturnType<typeof useFormatter>;

/** A longer wait is told in minutes. */
const LONGEST_IN_SECONDS = 90;

/** What a message under `errors.exact` may use: the problem's values with `until` made readable, and a `wait`. */
function factsOf(
  { values, retryAfterSeconds, status }: Partial<Problem>,
  format: Formatter,
): Record<string, string | number> | undefined {
  if (status === 429 && retryAfterSeconds) {
    const [unit, size] = retryAfterSeconds > LONGEST_IN_SECONDS ? (['minute', 60] as const) : (['second', 1] as const);
    return { wait: format.number(Math.ceil(retryAfterSeconds / size), { style: 'unit', unit, unitDisplay: 'long' }) };
  }
  if (!values) return undefined;
  const until = values.until
    ? format.dateTime(new Date(values.until), { dateStyle: 'long', timeStyle: 'short' })
    : 'never';
  return { ...values, until };
}

/**
 * Says what went wrong in the player's language: a game's refusal, then the problem's reason or code, with its figures
 * if it has any, and failing those the server's own English detail.
 */
export function errorText(error: unknown, t: Translator, format: Formatter, game?: string): string {
  const problem: Partial<Problem> = typeof error === 'string' ? { code: error } : Object(error);
  const { code, reason = code, detail } = problem;
  const facts = factsOf(problem, format);
  const keys = [
    ...['refusals', 'options.faults'].map((group) => game && reason && `games.${game}.${group}.${reason}`),
    ...[reason, code].flatMap((name) => (name ? [facts && `errors.exact.${name}`, `errors.${name}`] : [])),
  ];
  const known = keys.find((key) => key && t.has(key));
  return known ? t(known, facts) : (detail ?? t('errors.unknown'));
}

export function useErrorText(game?: string): (error: unknown) => string {
  const t = useTranslations();
  const format = useFormatter();
  return useCallback((error) => errorText(error, t, format, game), [t, format, game]);
}
