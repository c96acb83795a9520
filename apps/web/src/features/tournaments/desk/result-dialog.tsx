'use client';

import type { Pairing, Tournament } from '@ludoteca/protocol';
import { Button, Dialog, Field, Input, reasonFrom, Select } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { range } from '../../games/seating';
import { useRoster } from '../roster';
import { type DeskWork, useDesk } from './use-desk';

interface ResultDialogProps {
  tournament: Tournament;
  pairing: Pairing;
  onClose: () => void;
}

interface Verdict {
  label: string;
  /** Left out to have it played again. */
  result?: { winner: number | null; forfeit?: boolean } | { ranks: number[] };
}

export function ResultDialog({ tournament, pairing, onClose }: ResultDialogProps): ReactElement {
  const t = useTranslations('desk');
  const shared = useTranslations('tournaments');
  const { nameAt } = useRoster();
  const { run, isBusy } = useDesk(onClose);
  const seeds = pairing.seeds.filter((seed) => seed !== null);
  const isTable = seeds.length > 2;
  const [chosen, setChosen] = useState(isTable ? '0' : '');
  const [ranks, setRanks] = useState(pairing.result?.ranks ?? range(1, seeds.length));
  const [typed, setTyped] = useState('');

  const duel: (Verdict | false)[] = [
    ...seeds.map((winner) => ({ label: t('wins', { name: nameAt(winner) }), result: { winner } })),
    tournament.format !== 'knockout' && { label: t('draw'), result: { winner: null } },
    ...seeds.map((winner) => ({
      label: t('winsByForfeit', { name: nameAt(winner) }),
      result: { winner, forfeit: true },
    })),
  ];
  const mayReplay =
    tournament.format !== 'arena' && (tournament.status === 'running' || tournament.ending === 'played-out');
  const verdicts = [
    ...(isTable ? [{ label: t('byPlace'), result: { ranks } }] : duel),
    { label: t('nobodyScores'), result: { winner: null, forfeit: true } },
    mayReplay && pairing.result !== null && { label: t('replay') },
  ].filter((verdict): verdict is Verdict => verdict !== false);

  const isFirstFromBoard = tournament.overTheBoard && (pairing.result?.reason ?? 'unfinished') === 'unfinished';
  const save: DeskWork = async (desk) => {
    const which = { id: tournament.id, number: String(pairing.number) };
    const verdict = verdicts[Number(chosen)];
    if (verdict?.result) await desk.setResult({ ...which, ...verdict.result, seeds, reason: reasonFrom(typed) });
    else if (verdict) await desk.replay({ ...which, reason: typed });
  };
  const isLive = pairing.status === 'playing' && !tournament.overTheBoard;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={seeds.map(nameAt).join(' – ')}
      description={isLive ? t('stillPlaying') : undefined}
    >
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          run(save);
        }}
      >
        <Field label={shared('result')}>
          <Select required value={chosen} onChange={({ target }) => setChosen(target.value)}>
            {!isTable && <option value="" />}
            {[...verdicts.entries()].map(([at, { label }]) => (
              <option key={at} value={at}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
        {isTable &&
          chosen === '0' &&
          seeds.map((seed, side) => (
            <Field key={seed} label={t('placeOf', { name: nameAt(seed) })}>
              <Select value={ranks[side]} onChange={({ target }) => setRanks(ranks.with(side, Number(target.value)))}>
                {range(1, seeds.length).map((place) => (
                  <option key={place}>{place}</option>
                ))}
              </Select>
            </Field>
          ))}
        <Field label={t('reason')} hint={t('reasonHint')}>
          <Input
            required={!isFirstFromBoard}
            maxLength={200}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        <Button type="submit" loading={isBusy}>
          {t('saveResult')}
        </Button>
      </form>
    </Dialog>
  );
}
