'use client';

import { Problem } from '@ludoteca/client';
import { Notice } from '@ludoteca/ui';
import { type Query, useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useState } from 'react';

/** How long the console waits for an answer before it says that there is none. */
export const PATIENCE_MS = 8000;
const LOOK_EVERY_MS = 1000;

function isFailing({ state: { error, fetchFailureReason } }: Query): boolean {
  const cause = fetchFailureReason ?? error;
  return cause instanceof Problem && (cause.isTemporary || cause.status >= 500);
}

/** Whether anything on the page could not be refreshed, or has been waiting for too long. */
function useIsOutOfDate(): boolean {
  const queries = useQueryClient();
  const [isOutOfDate, setOutOfDate] = useState(false);
  useEffect(() => {
    let waits = new Map<Query, number>();
    const timer = setInterval(() => {
      const shown = queries.getQueryCache().findAll({ type: 'active' });
      const waiting = shown.filter(({ state }) => state.fetchStatus === 'fetching');
      waits = new Map(waiting.map((query) => [query, (waits.get(query) ?? 0) + LOOK_EVERY_MS]));
      const failing = shown.filter(isFailing);
      setOutOfDate(failing.length > 0 || [...waits.values()].some((ms) => ms > PATIENCE_MS));
    }, LOOK_EVERY_MS);
    const retry = setInterval(() => {
      void queries.refetchQueries({ type: 'active', predicate: isFailing }, { cancelRefetch: false });
    }, PATIENCE_MS);
    return () => {
      clearInterval(timer);
      clearInterval(retry);
    };
  }, [queries]);
  return isOutOfDate;
}

/** A query keeps its last answer when the next fails, and staff must not take that for the present. */
export function OutOfDateNotice(): ReactElement | null {
  const t = useTranslations('admin');
  return useIsOutOfDate() ? (
    <Notice tone="danger" className="mx-4 mt-4">
      {t('outOfDate')}
    </Notice>
  ) : null;
}
