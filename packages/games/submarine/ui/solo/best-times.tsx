import { formatDuration } from '@ludoteca/ui';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { useText } from '../text';
import { type BestTime, useRecords } from './records';

/** A board's record and the player's own best, each with the way to its replay. */
export function BestTimes({ board }: { board: string }): ReactElement {
  const t = useText();
  const { data, isError } = useRecords(board);
  const row = (label: string, entry: BestTime | null | undefined, note: string) => (
    <div className="flex gap-2">
      <dt className="shrink-0 font-bold">{label}</dt>
      <dd className="flex min-w-0 flex-1 justify-end gap-2 text-muted">
        <span className="truncate">
          {entry ? note : data ? t('solo.noTime') : isError ? t('solo.unavailable') : '…'}
        </span>
        {entry && (
          <Link href={`/replays/${entry.matchId}`} title={t('solo.watch')} className="link tabular-nums">
            {formatDuration(entry.timeMs, 3)}
          </Link>
        )}
      </dd>
    </div>
  );
  return (
    <dl className="space-y-1 text-sm">
      {row(t('ghosts.record'), data?.record, data?.record?.name ?? '')}
      {row(t('ghosts.own'), data?.own, data?.own?.rank ? t('results.nth', { rank: data.own.rank }) : '')}
    </dl>
  );
}
