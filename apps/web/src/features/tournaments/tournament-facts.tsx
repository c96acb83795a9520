'use client';

import type { TournamentSummary } from '@ludoteca/protocol';
import { Badge } from '@ludoteca/ui';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';

type Props = { tournament: TournamentSummary };

export const TOURNAMENTS = ['tournaments'];

const TONES = { 'sign-up': 'success', running: 'warning', finished: 'neutral', cancelled: 'danger' } as const;

export function StatusBadge({ tournament: { status } }: Props): ReactElement {
  const t = useTranslations('tournaments');
  return <Badge tone={TONES[status]}>{t(`statuses.${status}`)}</Badge>;
}

export function Terms({ tournament: { game, mode, format, rated } }: Props): string {
  const t = useTranslations('tournaments');
  const text = useGameText();
  return [
    text.name(game),
    text.label(game, 'modes', mode),
    t(`formats.${format}`),
    rated ? t('rated') : t('unrated'),
  ].join(' · ');
}

export function Schedule({ tournament: { status, startsAt, players, maxPlayers } }: Props): string {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const time = startsAt && format.dateTime(new Date(startsAt), { dateStyle: 'medium', timeStyle: 'short' });
  if (status !== 'sign-up') return [t('playerCount', { count: players }), time].filter(Boolean).join(' · ');
  return `${t('places', { players, maxPlayers })} · ${time ? t('startsAt', { time }) : t('startsByHand')}`;
}
