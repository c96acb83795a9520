'use client';

import type { Result } from '@ludoteca/engine';
import type { ArchivedMatch } from '@ludoteca/protocol';
import { Badge, Card, Empty, Loaded, Pager, RelativeTime, type Tone, useClient, useCursorPages } from '@ludoteca/ui';
import { CirclePlay, History } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { useGameText } from '../games/game-text';
import { GameCover, gameStyle } from '../games/look';
import { RatingChange, TakenBack } from '../stats/rating';

const tones: Record<Result, Tone> = { won: 'success', lost: 'danger', drawn: 'warning', abandoned: 'neutral' };

interface MatchHistoryProps {
  user: { id: string; name: string };
  game?: string;
  /** What staff may do to a match. */
  action?: (match: ArchivedMatch) => ReactNode;
}

function Row({ match, userId }: { match: ArchivedMatch; userId: string }): ReactElement {
  const t = useTranslations('profile');
  const text = useGameText();
  const own = match.results.find((result) => result.userId === userId);
  const takenBack = match.takenBack.find((result) => result.userId === userId);
  const others = text.seatNames(match.game, match.seats).filter((_, seat) => match.seats[seat]?.userId !== userId);
  const uncounted = match.seats.length > 1 ? t('oneDevice') : t('alone');
  return (
    <Link
      href={`/replays/${match.id}`}
      prefetch={false}
      style={gameStyle(match.game)}
      className="flex min-w-0 flex-1 items-center gap-3 p-3 -outline-offset-2 hover:bg-accent-soft"
    >
      <GameCover game={match.game} className="size-11 rounded-lg sm:w-16" />
      <span className="min-w-0 flex-1">
        <span className="block truncate font-extrabold">
          {others.length > 0 ? t('against', { names: others.join(', ') }) : uncounted}
        </span>
        <span className="block text-muted text-sm leading-tight">
          {text.gameAndMode(match)} · <RelativeTime date={match.endedAt} />
        </span>
      </span>
      <span className="flex items-center gap-x-3 max-sm:flex-col-reverse max-sm:items-end">
        {own?.rating && <RatingChange rating={own.rating} />}
        {own && others.length > 0 && <Badge tone={tones[own.result]}>{t(`results.${own.result}`)}</Badge>}
        {takenBack && <TakenBack rating={takenBack.rating} />}
        {match.voided && <Badge>{t('results.voided')}</Badge>}
        {match.status === 'aborted' && <Badge>{t('results.aborted')}</Badge>}
      </span>
      <CirclePlay role="img" aria-label={t('replay')} className="shrink-0 text-accent-ink max-sm:hidden" />
    </Link>
  );
}

export function MatchHistory({ user, game, action }: MatchHistoryProps): ReactElement {
  const t = useTranslations('profile');
  const client = useClient();
  const { query, paging } = useCursorPages(['boards', 'history', user.id, game], (cursor) =>
    client.stats.history({ name: user.name, game, cursor, limit: 12 }),
  );
  return (
    <Loaded query={query}>
      {({ matches }) =>
        matches.length === 0 ? (
          <Empty icon={<History />} title={t('noMatches')} />
        ) : (
          <>
            <Card flush>
              <ul aria-label={t('history')} className="divide-y">
                {matches.map((match) => (
                  <li key={match.id} className="flex items-center">
                    <Row match={match} userId={user.id} />
                    {action?.(match)}
                  </li>
                ))}
              </ul>
            </Card>
            <Pager {...paging} />
          </>
        )
      }
    </Loaded>
  );
}
