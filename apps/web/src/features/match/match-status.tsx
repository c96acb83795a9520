'use client';

import type { LinkStatus } from '@ludoteca/client';
import type { Match } from '@ludoteca/protocol';
import { Badge } from '@ludoteca/ui';
import { Eye, LoaderCircle, Pause, WifiOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect } from 'react';
import { useGameText } from '../games/game-text';
import { useHeadline } from './headline';

interface MatchStatusProps {
  match: Match;
  names: readonly string[];
  link: LinkStatus;
}

/** The one thing most worth knowing. On a phone it is in sight when the panels under the board are not. */
function Foremost({ match, names, link }: MatchStatusProps): ReactElement | null {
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
  if (match.paused)
    return (
      <Badge tone="warning">
        <Pause />
        {t('paused')}
      </Badge>
    );
  if (match.away.length > 0)
    return (
      <Badge tone="warning">
        <WifiOff />
        {t('someoneAway')}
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
  const isMyTurn = match.status === 'active' && match.toAct.some((seat) => match.ownSeats.includes(seat));
  const title = [isMyTurn && t('yourTurn'), text.name(match.game), 'Ludoteca'].filter(Boolean).join(' · ');

  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <>
      <span role="status" className="peer flex min-w-0 empty:hidden">
        <Foremost {...props} />
      </span>
      <span className="truncate max-sm:peer-[:not(:empty)]:hidden">
        {[match.mode && text.label(match.game, 'modes', match.mode), match.rated ? t('rated') : t('unrated')]
          .filter(Boolean)
          .join(' · ')}
      </span>
    </>
  );
}
