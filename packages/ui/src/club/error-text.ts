'use client';

import { useTranslations } from 'next-intl';
import { useCallback } from 'react';

function textField(value: unknown, key: string): string | undefined {
  const field = typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
  return typeof field === 'string' ? field : undefined;
}

/**
 * Says what went wrong in the player's language: a game's refusal, then the problem's code, and failing those
 * the server's own English detail.
 */
export function useErrorText(game?: string): (error: unknown) => string {
  const t = useTranslations();
  return useCallback(
    (error) => {
      const code = typeof error === 'string' ? error : textField(error, 'code');
      const reason = textField(error, 'reason') ?? code;
      const keys = [
        game && reason && `games.${game}.refusals.${reason}`,
        reason && `errors.${reason}`,
        code && `errors.${code}`,
      ];
      const known = keys.find((key) => key && t.has(key));
      return known ? t(known) : (textField(error, 'detail') ?? t('errors.unknown'));
    },
    [t, game],
  );
}
