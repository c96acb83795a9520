'use client';

import type { Pairing, Tournament } from '@ludoteca/protocol';
import { Button, Choices, Input, Section, Select } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useState } from 'react';
import { range } from '../games/seating';
import { PairingCard } from './pairing-card';
import { currentRound, hasRounds, isOpen, lastRound } from './pairings';
import { useRoster } from './roster';

/** An arena of 256 has thousands. */
const SHOWN_AT_FIRST = 48;

interface PairingListProps {
  tournament: Tournament;
  /** What an organiser may do about each. */
  action?: (pairing: Pairing) => ReactNode;
}

/** One round's boards, or the newest pairings where there are no rounds. A name finds a player's in every round. */
export function PairingList({ tournament, action }: PairingListProps): ReactElement {
  const t = useTranslations('tournaments');
  const { nameAt, boardOf } = useRoster();
  const [chosen, setChosen] = useState<number | null>(null);
  const [typed, setTyped] = useState('');
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  const search = typed.trim().toLowerCase();
  const round = chosen ?? currentRound(tournament);
  const inRounds = hasRounds(tournament);

  const listed = tournament.pairings.filter((pairing) => {
    if (search) return pairing.seeds.some((seed) => nameAt(seed).toLowerCase().includes(search));
    return inRounds ? pairing.round === round : pairing.status !== 'later';
  });
  if (!inRounds) listed.sort((a, b) => Number(isOpen(b)) - Number(isOpen(a)) || b.number - a.number);
  function captionOf(pairing: Pairing): string | undefined {
    const number = boardOf(pairing);
    if (inRounds && search) return t('round', { round: pairing.round });
    return number ? t('board', { number }) : undefined;
  }

  const filters = (
    <>
      <Input
        type="search"
        aria-label={t('findPlayer')}
        placeholder={t('findPlayer')}
        className="max-w-44"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {inRounds && !search && <RoundSelect tournament={tournament} value={round} onChange={setChosen} />}
    </>
  );
  return (
    <Section title={t('pairings')} actions={filters}>
      <div className="felt rounded-card p-4 shadow-card">
        {listed.length === 0 && <p className="text-center">{t('noPairings')}</p>}
        <ol aria-label={t('pairings')} className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-3">
          {listed.slice(0, most).map((pairing) => (
            <li key={pairing.number} className="min-w-0">
              <PairingCard pairing={pairing} caption={captionOf(pairing)}>
                {action?.(pairing)}
              </PairingCard>
            </li>
          ))}
        </ol>
      </div>
      {listed.length > most && (
        <Button variant="secondary" onClick={() => setMost(most * 3)}>
          {t('more')}
        </Button>
      )}
    </Section>
  );
}

interface RoundSelectProps {
  tournament: Tournament;
  value: number;
  /** Null for the current round, which is then followed as it moves on. */
  onChange: (round: number | null) => void;
}

export function RoundSelect({ tournament, value, onChange }: RoundSelectProps): ReactElement {
  const t = useTranslations('tournaments');
  return (
    <Select
      aria-label={t('rounds')}
      value={value}
      onChange={({ target }) =>
        onChange(Number(target.value) === currentRound(tournament) ? null : Number(target.value))
      }
    >
      <Choices values={range(1, lastRound(tournament))} label={(round) => t('round', { round })} />
    </Select>
  );
}
