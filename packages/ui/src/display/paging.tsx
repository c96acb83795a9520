'use client';

import { hashKey, keepPreviousData, type QueryKey, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Button } from '../controls/button';

export interface Paging {
  previous?: () => void;
  next?: () => void;
}

/** Walks a list page by page. A change of `queryKey` (a new search, say) goes back to the first page. */
export function useCursorPages<Reply extends { nextCursor?: string | null }>(
  queryKey: QueryKey,
  fetchPage: (cursor: string | undefined) => Promise<Reply>,
  options: { refetchInterval?: number; enabled?: boolean } = {},
): { query: UseQueryResult<Reply>; paging: Paging } {
  const list = hashKey(queryKey);
  const [walk, setWalk] = useState({ list, cursors: [] as string[] });
  const cursors = walk.list === list ? walk.cursors : [];
  const query = useQuery({
    ...options,
    queryKey: [...queryKey, cursors.at(-1) ?? null],
    queryFn: () => fetchPage(cursors.at(-1)),
    placeholderData: keepPreviousData,
  });
  const nextCursor = query.isPlaceholderData ? undefined : query.data?.nextCursor;
  return {
    query,
    paging: {
      previous: cursors.length > 0 ? () => setWalk({ list, cursors: cursors.slice(0, -1) }) : undefined,
      next: nextCursor ? () => setWalk({ list, cursors: [...cursors, nextCursor] }) : undefined,
    },
  };
}

export function Pager({ previous, next }: Paging): ReactElement | null {
  const t = useTranslations('common');
  if (!previous && !next) return null;
  return (
    <div className="flex justify-end gap-2">
      <Button variant="secondary" size="sm" icon={<ChevronLeft />} disabled={!previous} onClick={previous}>
        {t('previous')}
      </Button>
      <Button variant="secondary" size="sm" disabled={!next} onClick={next}>
        {t('next')}
        <ChevronRight />
      </Button>
    </div>
  );
}
