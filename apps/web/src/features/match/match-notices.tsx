'use client';

import type { Absence, Match } from '@ludoteca/protocol';
import { Button, Notice } from '@ludoteca/ui';
import { Extras } from '@ludoteca/ui/game';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { GiveCommand } from './command-menu';
import { useGraceSeconds } from './grace';

export interface NoticesProps {
  match: Match;
  names: readonly string[];
  command: GiveCommand;
  now(): number;
}

function Away({ match, names, now, absence }: NoticesProps & { absence: Absence }): ReactElement {
  const t = useTranslations('match.notices');
  const seconds = useGraceSeconds(match, now, absence.until);
  return (
    <Notice tone="warning">
      {t('away', { name: names[absence.seat] ?? '' })}{' '}
      <span role="timer" className="tabular-nums">
        {t('grace', { seconds })}
      </span>
    </Notice>
  );
}

function Pausing({ match, names, command }: NoticesProps): ReactElement {
  const t = useTranslations('match.notices');
  const format = useFormatter();
  const hasAsked = match.pauseVotes.some((seat) => match.ownSeats.includes(seat));
  const askers = format.list(names.filter((_, seat) => match.pauseVotes.includes(seat)));
  const answers = (
    <div className="flex gap-2 empty:hidden">
      {match.commands.includes('pause') && (
        <Button size="sm" onClick={() => command('pause')}>
          {t('agree')}
        </Button>
      )}
      {match.commands.includes('unpause') && (
        <Button size="sm" variant={match.paused ? 'primary' : 'secondary'} onClick={() => command('unpause')}>
          {t('playOn')}
        </Button>
      )}
    </div>
  );
  const asking = hasAsked ? t('youAskedPause') : t('pauseAsked', { names: askers });
  return (
    <Notice tone="warning" action={answers}>
      {match.paused ? t('paused') : asking}
      {match.unpauseAsks.map(({ seat, aloneAt }) => {
        const when = format.dateTime(new Date(aloneAt), { dateStyle: 'medium', timeStyle: 'short' });
        const key = match.ownSeats.includes(seat) ? 'youAskedToGoOn' : 'askedToGoOn';
        return ` ${t(key, { name: names[seat] ?? '', when })}`;
      })}
    </Notice>
  );
}

function TurnDue({ match, names, dueAt }: NoticesProps & { dueAt: string }): ReactElement {
  const t = useTranslations('overDays');
  const format = useFormatter();
  const when = format.dateTime(new Date(dueAt), { dateStyle: 'medium', timeStyle: 'short' });
  const isOwn = match.toAct.some((seat) => match.ownSeats.includes(seat));
  const awaited = format.list(names.filter((_, seat) => match.toAct.includes(seat)));
  return <Notice>{isOwn ? t('yoursUntil', { when }) : t('theirsUntil', { names: awaited, when })}</Notice>;
}

/** Whatever is holding up a match in play: a turn over days, a pause, an absence, a bot standing in. */
export function MatchNotices(props: NoticesProps): ReactElement {
  const { match, names, command } = props;
  const t = useTranslations('match.notices');
  const takenOver = [...match.standIns.keys()].filter(
    (seat) => match.standIns[seat] !== null && !match.placed.includes(seat),
  );
  const hasLeftPlaced = match.ownSeats.some((seat) => match.standIns[seat] && match.placed.includes(seat));
  const reclaim = match.commands.includes('reclaim') && (
    <Button size="sm" onClick={() => command('reclaim')}>
      {t('reclaim')}
    </Button>
  );
  return (
    <>
      {match.dueAt && (
        <Extras>
          <TurnDue {...props} dueAt={match.dueAt} />
        </Extras>
      )}
      {(match.paused || match.pauseVotes.length > 0) && <Pausing {...props} />}
      {match.away.map((absence) => (
        <Away key={absence.seat} {...props} absence={absence} />
      ))}
      {match.seats.some(({ deleted }) => deleted) && <Notice>{t('deleted')}</Notice>}
      {hasLeftPlaced && <Notice>{t('youLeftPlaced')}</Notice>}
      {takenOver.map((seat) =>
        match.ownSeats.includes(seat) ? (
          <Notice key={seat} tone="warning" action={reclaim}>
            {match.overdue.includes(seat) ? t('youWereLate') : t(reclaim ? 'yourStandIn' : 'youLeft')}
          </Notice>
        ) : (
          <Notice key={seat}>
            {t(match.overdue.includes(seat) ? 'wasLate' : 'standIn', { name: names[seat] ?? '' })}
          </Notice>
        ),
      )}
    </>
  );
}
