import { Button, Clock, Dialog, Field, Input, PlayerPlate } from '@ludoteca/ui';
import { Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useMemo, useState } from 'react';
import type { ScreenProps } from '../props';
import { describeDeed } from './deeds';
import { MAX_NAME_LENGTH, useLabels } from './seat-names';

export function Players({
  match,
  names,
  mode,
  now,
}: Pick<ScreenProps, 'match' | 'names' | 'mode' | 'now'>): ReactElement {
  const t = useTranslations('games.ostrich');
  const { conduct, toAct, deadline } = match.view;
  const seats = match.seats.map((holder, seat) => ({ ...holder, seat }));
  const isOneDevice = mode === 'play' && seats.every(({ bot, seat }) => bot !== null || match.ownSeats.includes(seat));
  // Read once for each state of the match, or the clock would start again on every render.
  const remainingMs = useMemo(() => (match.view.deadline ?? 0) - now(), [match, now]);

  return (
    <div className="flex flex-col gap-1.5">
      {seats.map(({ seat, bot }) => (
        <PlayerPlate
          key={seat}
          name={names[seat] ?? ''}
          bot={bot !== null}
          active={seat === toAct}
          away={match.away.some((absence) => absence.seat === seat)}
          detail={describeDeed(t, conduct[seat]?.lastDeed)}
        >
          {seat === toAct && deadline !== null && match.status === 'active' && mode !== 'replay' && (
            <Clock size="sm" remainingMs={remainingMs} running />
          )}
        </PlayerPlate>
      ))}
      {isOneDevice && <Renamer matchId={match.id} names={names} />}
    </div>
  );
}

function Renamer({ matchId, names }: { matchId: string; names: readonly string[] }): ReactElement {
  const t = useTranslations('games.ostrich');
  const [isOpen, setOpen] = useState(false);
  const [labels, setLabels] = useLabels(matchId);
  return (
    <>
      <Button size="sm" variant="ghost" icon={<Pencil />} onClick={() => setOpen(true)}>
        {t('rename.title')}
      </Button>
      <Dialog
        open={isOpen}
        onOpenChange={setOpen}
        title={t('rename.title')}
        footer={<Button onClick={() => setOpen(false)}>{t('rename.done')}</Button>}
      >
        <div className="flex flex-col gap-3">
          {[...names.keys()].map((seat) => (
            <Field key={seat} label={t('rename.seat', { seat: seat + 1 })}>
              <Input
                value={labels[seat] ?? ''}
                placeholder={names[seat]}
                maxLength={MAX_NAME_LENGTH}
                onChange={({ target }) => setLabels({ ...labels, [seat]: target.value })}
              />
            </Field>
          ))}
        </div>
      </Dialog>
    </>
  );
}
