'use client';

import type { GameInfo, TournamentFormat } from '@ludoteca/protocol';
import {
  Button,
  Dialog,
  Field,
  Input,
  ReasonField,
  reasonFrom,
  Segmented,
  Select,
  Switch,
  useAction,
  useClient,
} from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useGameText } from '../games/game-text';
import { ChooseGame, takesTwo } from '../lobby/choose-game';
import { TOURNAMENTS } from './tournament-facts';

const FORMATS = ['knockout', 'round-robin'] as const;

export function NewTournamentDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTranslations('adminTournaments');
  return (
    <Dialog open onOpenChange={onClose} title={t('new')}>
      <ChooseGame suits={({ modes }) => modes.some(takesTwo)}>
        {(game) => <NewTournamentForm game={game} onClose={onClose} />}
      </ChooseGame>
    </Dialog>
  );
}

function NewTournamentForm({ game, onClose }: { game: GameInfo; onClose: () => void }): ReactElement {
  const t = useTranslations('adminTournaments');
  const shared = useTranslations('tournaments');
  const text = useGameText();
  const client = useClient();
  const [fields, setFields] = useState({
    name: '',
    mode: '',
    format: 'knockout' as TournamentFormat,
    rated: false,
    startsAt: '',
    maxPlayers: '32',
    reason: '',
  });
  const set = (change: Partial<typeof fields>): void => setFields({ ...fields, ...change });
  const modes = game.modes.filter(takesTwo);
  const mode = modes.find(({ id }) => id === fields.mode) ?? modes[0];
  const create = useAction(
    () =>
      client.adminTournaments.create({
        ...fields,
        game: game.id,
        mode: mode?.id ?? '',
        rated: fields.rated && mode?.rated,
        startsAt: fields.startsAt ? new Date(fields.startsAt).toISOString() : null,
        maxPlayers: Number(fields.maxPlayers),
        reason: reasonFrom(fields.reason),
      }),
    { refresh: TOURNAMENTS, onSuccess: onClose },
  );
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        create.mutate();
      }}
    >
      <Field label={t('name')}>
        <Input required maxLength={80} value={fields.name} onChange={({ target }) => set({ name: target.value })} />
      </Field>
      <Segmented
        label={t('format')}
        value={fields.format}
        onChange={(format) => set({ format })}
        options={FORMATS.map((value) => ({ value, label: shared(`formats.${value}`) }))}
      />
      <div className="grid grid-cols-2 items-end gap-4">
        <Field label={t('mode')}>
          <Select value={mode?.id} onChange={({ target }) => set({ mode: target.value })}>
            {modes.map(({ id }) => (
              <option key={id} value={id}>
                {text.label(game.id, 'modes', id)}
              </option>
            ))}
          </Select>
        </Field>
        <Field label={t('maxPlayers')}>
          <Input
            required
            type="number"
            min={2}
            value={fields.maxPlayers}
            onChange={({ target }) => set({ maxPlayers: target.value })}
          />
        </Field>
      </div>
      <Field label={t('startsAt')} hint={t('startsAtHint')}>
        <Input
          type="datetime-local"
          value={fields.startsAt}
          onChange={({ target }) => set({ startsAt: target.value })}
        />
      </Field>
      {mode?.rated && (
        <Switch label={shared('rated')} checked={fields.rated} onCheckedChange={(rated) => set({ rated })} />
      )}
      <ReasonField value={fields.reason} onChange={({ target }) => set({ reason: target.value })} />
      <Button type="submit" loading={create.isPending}>
        {t('create')}
      </Button>
    </form>
  );
}
