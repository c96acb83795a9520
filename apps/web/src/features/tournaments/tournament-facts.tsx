'use client';

import type { Tournament, TournamentSummary } from '@ludoteca/protocol';
import { Badge } from '@ludoteca/ui';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';
import { useOptionsText } from '../tables/options-text';
import { currentRound, hasRounds, lastRound } from './pairings';

type Props = { tournament: TournamentSummary };

export const TOURNAMENTS = ['tournaments'];

const TONES = { 'sign-up': 'success', running: 'warning', finished: 'neutral', cancelled: 'danger' } as const;

export function StatusBadge({ tournament: { status, pausedAt } }: Props): ReactElement {
  const t = useTranslations('tournaments');
  return <Badge tone={TONES[status]}>{pausedAt ? t('paused') : t(`statuses.${status}`)}</Badge>;
}

export function Terms({ tournament }: Props): string {
  const t = useTranslations('tournaments');
  const text = useGameText();
  const optionsText = useOptionsText();
  const { game, mode, options, format, rated, rounds, minutes, bestOf = 1, daysPerTurn, groups } = tournament;
  return [
    text.name(game),
    options ? optionsText(game, options) : text.label(game, 'modes', mode),
    tournament.doubleElimination ? t('terms.doubleElimination') : t(`formats.${format}`),
    rounds && t('terms.rounds', { count: rounds }),
    minutes && t('terms.minutes', { count: minutes }),
    bestOf > 1 && t('terms.bestOf', { count: bestOf }),
    tournament.doubleRound && t('terms.doubleRound'),
    daysPerTurn && t('terms.daysPerTurn', { count: daysPerTurn }),
    tournament.overTheBoard ? t('terms.overTheBoard') : rated ? t('rated') : t('unrated'),
    tournament.weekly && t('terms.weekly'),
    groups.map(({ name }) => name).join(' – '),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function Schedule({ tournament: { status, startsAt, players, maxPlayers } }: Props): string {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const time = startsAt && format.dateTime(new Date(startsAt), { dateStyle: 'medium', timeStyle: 'short' });
  if (status !== 'sign-up') return [t('playerCount', { count: players }), time].filter(Boolean).join(' · ');
  return `${t('places', { players, maxPlayers })} · ${time ? t('startsAt', { time }) : t('startsByHand')}`;
}

export function RoundInPlay({ tournament }: { tournament: Tournament }): string | null {
  const t = useTranslations('tournaments');
  if (tournament.status !== 'running' || !hasRounds(tournament) || tournament.pairings.length === 0) return null;
  return t('roundOf', { round: currentRound(tournament), rounds: tournament.rounds ?? lastRound(tournament) });
}
