'use client';

import type { BoardEntry, BoardKind } from '@ludoteca/protocol';
import { Badge, type Column, formatDuration, PlayerLink, Table, useMe } from '@ludoteca/ui';
import { CirclePlay } from 'lucide-react';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { MemberName } from '../groups/member-name';
import { Place } from '../stats/place';
import { Rating } from '../stats/rating';

function isRating(kind: BoardKind): boolean {
  return kind === 'rating' || kind === 'puzzles';
}

export function BoardValue({ kind, entry }: { kind: BoardKind; entry: BoardEntry }): ReactElement | string {
  const format = useFormatter();
  if (isRating(kind)) return <Rating rating={entry.value} provisional={entry.provisional} />;
  return kind === 'time' ? formatDuration(entry.value, 3) : format.number(entry.value);
}

/** The player's own row stays in sight on every page, above or below it. */
export function withOwnRow<Entry extends { userId: string; rank: number }>(
  entries: Entry[],
  own: Entry | null,
): Entry[] {
  if (!own || entries.some(({ userId }) => userId === own.userId)) return entries;
  return [...entries, own].sort((a, b) => a.rank - b.rank);
}

interface BoardTableProps {
  kind: BoardKind;
  entries: readonly BoardEntry[];
  empty: ReactElement;
  extra?: Column<BoardEntry>;
  /** For a class's leader. */
  realNameOf?: (userId: string) => string | undefined;
}

export function BoardTable({ kind, entries, empty, extra, realNameOf }: BoardTableProps): ReactElement {
  const t = useTranslations('leaderboards');
  const me = useMe();
  const columns: Column<BoardEntry>[] = [
    { header: t('rank'), className: 'w-14', cell: ({ rank }) => <Place rank={rank} /> },
    {
      header: t('player'),
      cell: ({ name, bot, userId }) => (
        <span className="flex flex-wrap items-center gap-x-2">
          {realNameOf?.(userId) ? (
            <MemberName name={name} realName={realNameOf(userId)} />
          ) : (
            <PlayerLink avatar={!extra} name={name} />
          )}
          {bot && <Badge>{t('bot')}</Badge>}
          {userId === me?.id && <Badge tone="warning">{t('you')}</Badge>}
        </span>
      ),
    },
    {
      header: t(`kinds.${isRating(kind) ? 'rating' : kind}`),
      align: 'right',
      cell: (entry) => (
        <span className="inline-flex items-center gap-2 font-extrabold">
          <BoardValue kind={kind} entry={entry} />
          {entry.matchId && (
            <Link
              href={`/replays/${entry.matchId}`}
              prefetch={false}
              aria-label={t('watchRecord')}
              title={t('watchRecord')}
              className="text-accent-ink"
            >
              <CirclePlay />
            </Link>
          )}
        </span>
      ),
    },
  ];
  return (
    <Table
      label={t('board')}
      rows={entries}
      rowKey={({ userId }) => userId}
      highlight={({ userId }) => userId === me?.id}
      empty={empty}
      columns={extra ? [...columns, extra] : columns}
    />
  );
}
