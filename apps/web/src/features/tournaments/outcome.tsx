'use client';

import type { Tournament } from '@ludoteca/protocol';
import { Notice } from '@ludoteca/ui';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Podium } from '../stats/podium';
import { championsOf } from './pairings';
import { useRoster } from './roster';

/** Who won a tournament that has finished, and why it ended if that is not plain. */
export function Outcome({ tournament }: { tournament: Tournament }): ReactElement | null {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const { nameOf } = useRoster();
  const { status, ending, entrants, battle, groups } = tournament;
  if (status !== 'finished') return null;
  const places = entrants.flatMap((entrant) => {
    const { id: key, rank, points } = entrant;
    const value = tournament.format === 'knockout' ? null : format.number(points);
    return rank !== null && rank <= 3 ? { key, rank, value, name: nameOf(entrant) } : [];
  });
  const names = championsOf(tournament).map(nameOf);
  const sides = groups.filter(({ id }) =>
    battle.some((side) => side.groupId === id && side.rank === 1 && side.points > 0),
  );
  const headline = 'wrap-anywhere text-center font-display font-semibold text-2xl sm:text-3xl';
  return (
    <div className="space-y-3">
      {sides.length > 0 && (
        <p className={headline}>
          {t('battleWon', { count: sides.length, names: format.list(sides.map(({ name }) => name)) })}
        </p>
      )}
      <p className={headline}>
        {names.length > 0 ? t('won', { count: names.length, names: format.list(names) }) : t('nobodyWon')}
      </p>
      {names.length > 0 && <Podium places={places} />}
      {(ending === 'no-legal-round' || ending === 'too-few-players') && <Notice>{t(`endings.${ending}`)}</Notice>}
    </div>
  );
}
