'use client';

import { MAX_ARENA_MINUTES, MAX_SWISS_ROUNDS, type Tournament, type TournamentSummary } from '@ludoteca/protocol';
import { Button, Card, confirm, confirmWithOptionalReason, confirmWithReason } from '@ludoteca/ui';
import { Flag, Minus, Pause, Play, Plus, Shuffle } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { canDropRound, isDropIn, isOver, lastRound } from '../pairings';
import { useRoster } from '../roster';
import { type DeskWork, useDesk } from './use-desk';

type Props = { tournament: Tournament };
type ButtonProps = { tournament: TournamentSummary; size?: 'sm' };

const ADDED_MINUTES = 5;

export function Controls({ tournament }: Props): ReactElement | null {
  const t = useTranslations('desk');
  const { run, isBusy } = useDesk();
  const { id, status, pausedAt } = tournament;
  if (isOver(tournament)) return null;
  return (
    <Card className="space-y-3">
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        {status === 'sign-up' && <StartButton tournament={tournament} />}
        {status === 'running' && (
          <Button
            variant={pausedAt ? 'primary' : 'secondary'}
            icon={pausedAt ? <Play /> : <Pause />}
            loading={isBusy}
            onClick={() => run((desk) => desk.setPaused({ id, paused: !pausedAt }))}
          >
            {pausedAt ? t('goOn') : t('pause')}
          </Button>
        )}
        <LengthButtons tournament={tournament} />
        {status === 'running' && <PairAgainButton tournament={tournament} />}
        {status === 'running' && <FinishButton tournament={tournament} />}
        <CancelButton tournament={tournament} />
      </div>
      {status === 'running' && <p className="text-muted text-sm">{t('pauseHint')}</p>}
    </Card>
  );
}

export function StartButton({ tournament, size }: ButtonProps): ReactElement {
  const t = useTranslations('desk');
  const { run } = useDesk();
  const { id, name } = tournament;
  const start: DeskWork = async (desk) => {
    const body = isDropIn(tournament) ? t('startOpenBody') : t('startBody');
    const answer = await confirmWithOptionalReason({ title: t('startTitle', { name }), body, action: t('start') });
    if (answer) await desk.start({ id, ...answer });
  };
  return (
    <Button size={size} onClick={() => run(start)}>
      {t('start')}
    </Button>
  );
}

export function CancelButton({ tournament: { id, name, weekly, status }, size }: ButtonProps): ReactElement {
  const t = useTranslations('desk');
  const { run } = useDesk();
  const cancel: DeskWork = async (desk) => {
    const body = weekly && status === 'sign-up' ? t('cancelSeriesBody') : t('cancelBody');
    const reason = await confirmWithReason({
      title: t('cancelTitle', { name }),
      body,
      action: t('cancel'),
      danger: true,
    });
    if (reason !== null) await desk.cancel({ id, reason });
  };
  return (
    <Button size={size} variant="secondary" onClick={() => run(cancel)}>
      {t('cancel')}
    </Button>
  );
}

function LengthButtons({ tournament }: Props): ReactElement {
  const t = useTranslations('desk');
  const { run, isBusy } = useDesk();
  const { id, minutes, rounds } = tournament;
  const button = (label: string, icon: ReactElement, length: { minutes?: number; rounds?: number }): ReactElement => (
    <Button
      variant="secondary"
      icon={icon}
      disabled={isBusy}
      onClick={() => run((desk) => desk.setLength({ id, ...length }))}
    >
      {label}
    </Button>
  );
  return (
    <>
      {minutes !== undefined &&
        minutes + ADDED_MINUTES <= MAX_ARENA_MINUTES &&
        button(t('addMinutes', { count: ADDED_MINUTES }), <Plus />, { minutes: minutes + ADDED_MINUTES })}
      {rounds !== undefined && rounds < MAX_SWISS_ROUNDS && button(t('addRound'), <Plus />, { rounds: rounds + 1 })}
      {rounds !== undefined && canDropRound(tournament) && button(t('dropRound'), <Minus />, { rounds: rounds - 1 })}
    </>
  );
}

function PairAgainButton({ tournament }: Props): ReactElement | null {
  const t = useTranslations('desk');
  const { run } = useDesk();
  const round = lastRound(tournament);
  const boards = tournament.pairings.filter((pairing) => pairing.round === round && !pairing.seeds.includes(null));
  const hasBegun = boards.some(({ matchIds, result }) => matchIds.length > 0 || result?.byOrganiser);
  if (tournament.format !== 'swiss' || boards.length === 0 || hasBegun) return null;
  const pairAgain: DeskWork = async (desk) => {
    const question = { title: t('pairAgainTitle', { round }), body: t('pairAgainBody'), action: t('pairAgain') };
    if (await confirm(question)) await desk.pairAgain({ id: tournament.id });
  };
  return (
    <Button variant="secondary" icon={<Shuffle />} onClick={() => run(pairAgain)}>
      {t('pairAgain')}
    </Button>
  );
}

function FinishButton({ tournament: { id, name, entrants } }: Props): ReactElement {
  const t = useTranslations('desk');
  const format = useFormatter();
  const { nameOf } = useRoster();
  const { run } = useDesk();
  const leaders = entrants.filter(({ rank, points }) => rank === 1 && points > 0).map(nameOf);
  const finish: DeskWork = async (desk) => {
    const lead = leaders.length > 0 ? t('inTheLead', { names: format.list(leaders) }) : '';
    const question = { title: t('finishTitle', { name }), body: `${t('finishBody')} ${lead}`, action: t('finish') };
    const answer = await confirmWithOptionalReason(question);
    if (answer) await desk.finish({ id, ...answer });
  };
  return (
    <Button variant="secondary" icon={<Flag />} onClick={() => run(finish)}>
      {t('finish')}
    </Button>
  );
}
