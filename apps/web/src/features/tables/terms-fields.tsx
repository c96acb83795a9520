'use client';

import { type GameInfo, MAX_TABLE_NAME_LENGTH, type Table } from '@ludoteca/protocol';
import { Field, Input, Select, Switch } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { atPace } from '../games/option-schema';
import { OptionsForm } from '../games/options-form';
import { range } from '../games/seating';
import { useLobbyState } from '../lobby/use-lobby';
import { DaysField } from '../over-days/days-field';

export interface Terms extends Pick<Table, 'name' | 'options' | 'visibility' | 'seatOrder' | 'daysPerTurn'> {
  seatCount: number;
}

interface TermsFieldsProps {
  game: GameInfo;
  terms: Terms;
  onChange: (terms: Terms) => void;
  /** The pace is chosen once. */
  isNew?: boolean;
}

/** What a host decides, on opening a table or later. */
export function TermsFields({ game, terms, onChange, isNew }: TermsFieldsProps): ReactElement {
  const t = useTranslations('tables');
  const takesNames = (useLobbyState().summary?.chat ?? 'on') === 'on';
  const set = (change: Partial<Terms>): void => onChange({ ...terms, ...change });
  const counts = range(game.seats.min, game.seats.max);
  return (
    <>
      {takesNames && (
        <Field label={t('name')}>
          <Input
            required
            maxLength={MAX_TABLE_NAME_LENGTH}
            value={terms.name}
            onChange={({ target }) => set({ name: target.value })}
          />
        </Field>
      )}
      <div className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-4">
        {counts.length > 1 && (
          <Field label={t('seats')}>
            <Select value={terms.seatCount} onChange={({ target }) => set({ seatCount: Number(target.value) })}>
              {counts.map((count) => (
                <option key={count}>{count}</option>
              ))}
            </Select>
          </Field>
        )}
        <Field label={t('order')}>
          <Select
            value={terms.seatOrder}
            onChange={({ target }) => set({ seatOrder: target.value === 'lot' ? 'lot' : 'listed' })}
          >
            <option value="lot">{t('orders.lot')}</option>
            <option value="listed">{t('orders.listed')}</option>
          </Select>
        </Field>
      </div>
      {isNew && game.kind === 'turn' && (
        <DaysField offersLive value={terms.daysPerTurn} onChange={(daysPerTurn) => set({ daysPerTurn })} />
      )}
      <OptionsForm
        game={game.id}
        schema={atPace(game.options, terms.daysPerTurn)}
        value={terms.options}
        onChange={(options) => set({ options })}
      />
      <Switch
        label={t('private')}
        hint={t('privateHint')}
        checked={terms.visibility === 'private'}
        onCheckedChange={(isPrivate) => set({ visibility: isPrivate ? 'private' : 'public' })}
      />
    </>
  );
}
