'use client';

import { optionsSchemaOf } from '@ludoteca/engine';
import { Button, Field, Input } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type FormEvent, type ReactElement, useMemo, useState } from 'react';
import * as z from 'zod';
import { asOptions, type OptionSchema } from '../games/option-schema';
import { OptionsForm } from '../games/options-form';
import type { InspectorProps } from './inspector';
import { newTrial } from './trial';

export function NewTrial({ game, trial, setTrial }: Pick<InspectorProps, 'game' | 'trial' | 'setTrial'>): ReactElement {
  const t = useTranslations('adminInspector');
  const [options, setOptions] = useState(asOptions(trial.options));
  const schema = useMemo(() => z.toJSONSchema(optionsSchemaOf(game), { io: 'input', unrepresentable: 'any' }), [game]);
  const { min, max } = game.seats;

  function start(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    setTrial(newTrial({ seats: Number(new FormData(event.currentTarget).get('seats')), options }));
  }

  return (
    <form onSubmit={start} className="flex flex-col gap-3">
      <Field label={t('seats')}>
        <Input name="seats" type="number" required min={min} max={max} defaultValue={trial.seats ?? min} />
      </Field>
      <OptionsForm game={game.id} schema={schema as OptionSchema} value={options} onChange={setOptions} />
      <Button type="submit">{t('start')}</Button>
    </form>
  );
}
