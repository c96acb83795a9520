'use client';

import type { LinkStatus } from '@ludoteca/client';
import type { Match } from '@ludoteca/protocol';
import { Badge, formatDuration } from '@ludoteca/ui';
import { Eye, LoaderCircle, Pause, Undo2, WifiOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect } from 'react';
import { useBrand } from '../../shell/brand';
import { useGameText } from '../games/game-text';
import { Deadline } from '../over-days/deadline';
import { NextTurn } from '../over-days/next-turn';
import { useGraceSeconds } from './grace';
import { useHeadline } from './headline';
import { useSettlement } from './use-settlement';

interface MatchStatusProps {
  match: Match;
  names: readonly string[];
  link: LinkStatus;
  now(): number;
}

function isAwaited({ status, toAct, ownSeats }: Match): boolean {
  return status === 'active' && toAct.some((seat) => ownSeats.includes(seat));
}

function Grace({ match, now }: Pick<MatchStatusProps, 'match' | 'now'>): ReactElement {
  const seconds = useGraceSeconds(match, now, Math.min(...match.away.map(({ until }) => until)));
  // Hidden from screen readers, which would read out every second of a status.
  return (
    <span aria-hidden className="tabular-nums">
      {formatDuration(seconds * 1000)}
    </span>
  );
}

/** The one thing most worth knowing. */
function Foremost({ match, names, link, now }: MatchStatusProps): ReactElement | null {
  const t = useTranslations('match');
  const headline = useHeadline(match, names);
  if (match.status !== 'active') return <strong className="truncate text-ink">{headline}</strong>;
  if (link !== 'open') {
    return (
      <Badge tone="danger">
        <LoaderCircle className="animate-spin" />
        {t('reconnecting')}
      </Badge>
    );
  }
  if (match.paused || match.pauseVotes.length > 0)
    return (
      <Badge tone="warning">
        <Pause />
        {match.paused ? t('paused') : t('pauseAsked')}
      </Badge>
    );
  if (match.away.length > 0)
    return (
      <Badge tone="warning">
        <WifiOff />
        <span className="short-bar:sr-only">{t('someoneAway')}</span>
        <Grace match={match} now={now} />
      </Badge>
    );
  if (match.dueAt && isAwaited(match)) return <Deadline dueAt={match.dueAt} />;
  if (match.undoCost === 'paid' && match.ownSeats.length > 0)
    return (
      <Badge tone="warning">
        <Undo2 />
        {t('noPoints')}
      </Badge>
    );
  return match.ownSeats.length === 0 ? (
    <Badge>
      <Eye />
      {t('watching')}
    </Badge>
  ) : null;
}

export function MatchStatus(props: MatchStatusProps): ReactElement {
  const { match } = props;
  const t = useTranslations('match');
  const text = useGameText();
  const counts = !useSettlement(match)?.voided;
  const isMyTurn = isAwaited(match);
  const title = [isMyTurn && t('yourTurn'), text.name(match.game), useBrand().name].filter(Boolean).join(' · ');

  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <>
      {match.pace === 'days' && match.ownSeats.length > 0 && !isMyTurn && <NextTurn from={match.id} />}
      <span role="status" className="peer flex min-w-0 empty:hidden">
        <Foremost {...props} />
      </span>
      <span className="truncate short-bar:peer-[:not(:empty)]:hidden">
        {[
          match.mode && text.label(match.game, 'modes', match.mode),
          counts && (match.rated ? t('rated') : t('unrated')),
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
    </>
  );
}
