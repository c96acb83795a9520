'use client';

import type { Entrant, Tournament } from '@ludoteca/protocol';
import { Button, Checkbox, Dialog, useAction } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { range } from '../games/seating';
import { lastRound } from './pairings';

/** The rounds that have yet to be paired. Only an organiser may give a bye for the last. */
export function byeRounds(tournament: Tournament, by: 'player' | 'organiser'): number[] {
  const coming = range(1, tournament.rounds ?? 0).slice(lastRound(tournament));
  return by === 'player' ? coming.slice(0, -1) : coming;
}

interface ByesDialogProps {
  title: string;
  entrant: Entrant;
  rounds: readonly number[];
  save: (byes: number[]) => Promise<unknown>;
  onClose: () => void;
}

export function ByesDialog({ title, entrant, rounds, save, onClose }: ByesDialogProps): ReactElement {
  const t = useTranslations('tournaments');
  const [byes, setByes] = useState(entrant.byes ?? []);
  const submit = useAction(() => save(byes), { onSuccess: onClose });
  const footer = (
    <Button loading={submit.isPending} onClick={() => submit.mutate()}>
      {t('saveByes')}
    </Button>
  );
  return (
    <Dialog open onOpenChange={onClose} size="sm" title={title} description={t('byesHint')} footer={footer}>
      <div className="grid grid-cols-2 gap-3">
        {rounds.map((round) => (
          <Checkbox
            key={round}
            label={t('round', { round })}
            checked={byes.includes(round)}
            onCheckedChange={(isOn) => setByes(isOn ? [...byes, round] : byes.filter((other) => other !== round))}
          />
        ))}
      </div>
    </Dialog>
  );
}
