'use client';

import type { Pairing, Tournament } from '@ludoteca/protocol';
import { Button } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { isOpen } from '../pairings';
import { useRoster } from '../roster';
import { useDesk } from './use-desk';

interface ResultButtonsProps {
  tournament: Tournament;
  pairing: Pairing;
  onEdit: () => void;
}

/** A result from a real board takes one tap. Anything else goes through the dialog. */
export function ResultButtons({ tournament, pairing, onEdit }: ResultButtonsProps): ReactElement | null {
  const t = useTranslations('desk');
  const { nameAt } = useRoster();
  const { run, isBusy } = useDesk();
  const seeds = pairing.seeds.filter((seed) => seed !== null);
  if (seeds.length < pairing.seeds.length) return null;

  const [first = null, second = null] = seeds;
  const isQuick = tournament.overTheBoard && isOpen(pairing) && seeds.length === 2;
  const quick = (score: string, winner: number | null): ReactElement => (
    <Button
      size="sm"
      variant="secondary"
      className="px-2!"
      aria-label={`${score}: ${winner === null ? t('draw') : t('wins', { name: nameAt(winner) })}`}
      disabled={isBusy}
      onClick={() =>
        run((desk) => desk.setResult({ id: tournament.id, number: String(pairing.number), seeds, winner }))
      }
    >
      {score}
    </Button>
  );
  return (
    <div className="flex flex-wrap gap-1 p-1.5 *:grow">
      {isQuick && quick('1–0', first)}
      {isQuick && tournament.format !== 'knockout' && quick('½–½', null)}
      {isQuick && quick('0–1', second)}
      <Button size="sm" variant="ghost" className="px-2!" onClick={onEdit}>
        {isQuick ? t('other') : pairing.result ? t('correct') : t('setResult')}
      </Button>
    </div>
  );
}
