import { Button, Clock, Dialog, Field, Input, PlayerPlate } from '@ludoteca/ui';
import { Extras, useLayout } from '@ludoteca/ui/game';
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
  const isWide = useLayout() === 'wide';
  // Read once for each state of the match, or the clock would start again on every render.
  const remainingMs = useMemo(() => (match.view.deadline ?? 0) - now(), [match, now]);

  const plates = [...match.seats.entries()].map(([seat, { bot }]) => (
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
  ));
  if (isWide || plates.length === 2) return <div className="grid gap-1 max-lg:grid-cols-2 lg:gap-1.5">{plates}</div>;
  // A phone has room for two: whoever has just played, and whoever plays now.
  const current = toAct ?? 0;
  const [playing, ...waiting] = [...plates.slice(current), ...plates.slice(0, current)];
  return (
    <div className="grid grid-cols-2 gap-1">
      {waiting.at(-1)}
      {playing}
      <Extras>{waiting.slice(0, -1)}</Extras>
    </div>
  );
}

/** People who share a device can put their own names to its seats. */
export function Renamer({ match, names, mode }: Pick<ScreenProps, 'match' | 'names' | 'mode'>): ReactElement | null {
  const t = useTranslations('games.ostrich');
  const [isOpen, setOpen] = useState(false);
  const [labels, setLabels] = useLabels(match.id);
  const isOneDevice = match.seats.every(({ bot }, seat) => bot !== null || match.ownSeats.includes(seat));
  if (mode !== 'play' || !isOneDevice) return null;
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
