'use client';

import { usualMode } from '@ludoteca/engine';
import type { Challenge, GameInfo } from '@ludoteca/protocol';
import { Button, Dialog, Field, Segmented, Select, Switch, toast, useAction, useClient } from '@ludoteca/ui';
import { Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useGameText } from '../games/game-text';
import { atPace } from '../games/option-schema';
import { OptionsForm } from '../games/options-form';
import { ChooseGame, takesTwo } from '../lobby/choose-game';
import { DaysField } from '../over-days/days-field';

interface ChallengeProps {
  player: { id: string; name: string };
  onClose: () => void;
}

export function ChallengeDialog(props: ChallengeProps): ReactElement {
  const t = useTranslations('challenges');
  return (
    <Dialog open onOpenChange={props.onClose} title={t('title', { name: props.player.name })}>
      <ChooseGame suits={takesTwo}>{(game) => <ChallengeForm key={game.id} game={game} {...props} />}</ChooseGame>
    </Dialog>
  );
}

function ChallengeForm({ game, player, onClose }: ChallengeProps & { game: GameInfo }): ReactElement {
  const t = useTranslations('challenges');
  const text = useGameText();
  const client = useClient();
  const modes = game.modes.filter(takesTwo);
  const [mode, setMode] = useState(usualMode(modes));
  const [options, setOptions] = useState<unknown>({});
  const [wantsRated, setWantsRated] = useState(false);
  const [seat, setSeat] = useState<Challenge['seat']>('lot');
  const [days, setDays] = useState<number>();
  const daysPerTurn = mode ? mode.daysPerTurn && (days ?? mode.daysPerTurn) : days;
  const rated = wantsRated && mode?.rated === true;
  const send = useAction(
    () =>
      client.challenges.create({
        userId: player.id,
        game: game.id,
        ...(mode ? { mode: mode.id } : { options }),
        ...(rated ? { rated } : { seat }),
        daysPerTurn,
      }),
    {
      game: game.id,
      onSuccess({ overDays }) {
        if (overDays) toast(t('sentOverDays', { name: player.name }), 'success');
        onClose();
      },
    },
  );
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        send.mutate();
      }}
    >
      <Field label={t('mode')}>
        <Select value={mode?.id ?? ''} onChange={({ target }) => setMode(modes.find(({ id }) => id === target.value))}>
          {modes.map(({ id }) => (
            <option key={id} value={id}>
              {text.label(game.id, 'modes', id)}
            </option>
          ))}
          <option value="">{t('custom')}</option>
        </Select>
      </Field>
      {game.kind === 'turn' && (!mode || mode.daysPerTurn) && (
        <DaysField value={daysPerTurn} onChange={setDays} offersLive={!mode} />
      )}
      {!mode && (
        <OptionsForm game={game.id} schema={atPace(game.options, daysPerTurn)} value={options} onChange={setOptions} />
      )}
      {mode?.rated && (
        <Switch label={t('rated')} hint={t('ratedHint')} checked={rated} onCheckedChange={setWantsRated} />
      )}
      {!rated && (
        <div className="flex flex-col gap-1.5">
          <span className="font-bold text-sm">{t('yourSeat')}</span>
          <Segmented
            label={t('yourSeat')}
            value={seat}
            onChange={setSeat}
            options={[
              { value: 'first', label: text.find(game.id, 'seats.0') ?? t('seats.first') },
              { value: 'lot', label: t('seats.lot') },
              { value: 'second', label: text.find(game.id, 'seats.1') ?? t('seats.second') },
            ]}
          />
        </div>
      )}
      <Button type="submit" variant="accent" size="lg" icon={<Swords />} loading={send.isPending}>
        {t('send')}
      </Button>
    </form>
  );
}
