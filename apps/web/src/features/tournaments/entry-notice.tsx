'use client';

import type { Entrant, Pairing, Tournament } from '@ludoteca/protocol';
import { ButtonLink, Notice } from '@ludoteca/ui';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { isStillIn, useOwnEntry } from './entry';
import { isOpen, lastRound, liveMatchOf } from './pairings';
import { useRoster } from './roster';

/** What happens next for the viewer. */
export function EntryNotice({ tournament }: { tournament: Tournament }): ReactElement | ReactElement[] | null {
  const t = useTranslations('tournaments');
  const own = useOwnEntry(tournament);
  if (own?.disqualified) return <Notice tone="warning">{t('next.removed')}</Notice>;
  if (!own || !isStillIn(tournament, own)) return null;
  if (tournament.status === 'sign-up') {
    const isCalled = !tournament.overTheBoard && !tournament.daysPerTurn;
    return <Notice tone="success">{isCalled ? t('next.entered') : t('next.enteredOnly')}</Notice>;
  }
  const coming = tournament.pairings.filter(({ seeds, result }) => !result && seeds.includes(own.seed));
  const open = coming.filter((pairing) => (tournament.pausedAt ? pairing.status === 'playing' : isOpen(pairing)));
  if (open.length > 0) return open.map((pairing) => <Call key={pairing.number} {...{ tournament, pairing, own }} />);
  return (
    <Notice>
      {t(`next.${waitOf(tournament, own, coming.length > 0)}`)}
      {own.rank !== null && ` ${t('next.standing', { rank: own.rank, points: own.points })}`}
    </Notice>
  );
}

function waitOf(tournament: Tournament, own: Entrant, hasPairing: boolean): string {
  if (own.paused) return 'onBreak';
  if (tournament.pausedAt) return 'paused';
  if (hasPairing) return 'later';
  if (tournament.format === 'arena') return 'seeking';
  return lastRound(tournament) < (tournament.rounds ?? 0) ? 'nextRound' : 'done';
}

function Call({ tournament, pairing, own }: { tournament: Tournament; pairing: Pairing; own: Entrant }): ReactElement {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const { nameAt, boardOf } = useRoster();
  const names = format.list(pairing.seeds.filter((seed) => seed !== own.seed).map(nameAt));
  const matchId = liveMatchOf(pairing);
  if (tournament.overTheBoard)
    return <Notice tone="warning">{t('next.atBoard', { number: boardOf(pairing) ?? 0, names })}</Notice>;
  if (matchId) {
    const action = (
      <ButtonLink size="sm" href={`/matches/${matchId}`}>
        {t('next.goToMatch')}
      </ButtonLink>
    );
    return (
      <Notice tone="warning" action={action}>
        {t('next.playing', { names })}
      </Notice>
    );
  }
  const time = pairing.forfeitAt && format.dateTime(new Date(pairing.forfeitAt), { timeStyle: 'short' });
  return <Notice tone="warning">{time ? t('next.due', { time }) : t('next.held', { names })}</Notice>;
}
