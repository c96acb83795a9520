'use client';

import { Card, Segmented, useGameSettings } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import * as z from 'zod';
import { LEVELS } from '../../bots/skills';
import { optionsSchema } from '../../rules/options';

const { roundSeconds, rounds } = optionsSchema.shape;
const preferencesSchema = z.object({
  roundSeconds: roundSeconds.catch(99),
  rounds: rounds.catch(3),
  difficulty: z.enum(LEVELS).catch('normal'),
  rival: z.enum(['person', 'computer']).catch('person'),
});
export type Preferences = z.infer<typeof preferencesSchema>;

const DEFAULTS = preferencesSchema.parse({});
const CHOICES = {
  roundSeconds: [30, 60, 99],
  rounds: [1, 3, 5],
  difficulty: LEVELS,
  rival: ['person', 'computer'],
} as const;

/** The options of play on this device, saved with the player's settings. */
export function usePreferences(): [Preferences, (change: Partial<Preferences>) => void] {
  // A touch screen has controls for only one.
  const rival = globalThis.matchMedia?.('(pointer: coarse)').matches ? 'computer' : DEFAULTS.rival;
  const [saved, update] = useGameSettings<Preferences>('fighter', { ...DEFAULTS, rival });
  return [preferencesSchema.parse(saved), update];
}

export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="grid items-center gap-1 max-lg:grid-cols-[5rem_minmax(0,1fr)] max-lg:*:[[role=radiogroup]]:gap-0 max-lg:*:[[role=radiogroup]]:p-0 max-lg:[&_label]:px-1">
      <span aria-hidden className="font-bold text-sm leading-tight max-lg:text-xs">
        {label}
      </span>
      {children}
    </div>
  );
}

export function PreferencesCard({ withRival, children }: { withRival?: boolean; children?: ReactNode }): ReactElement {
  const t = useTranslations('games.fighter');
  const [preferences, update] = usePreferences();
  const againstComputer = !withRival || preferences.rival === 'computer';
  const fields = [
    ...(withRival ? (['rival'] as const) : []),
    ...(againstComputer ? (['difficulty'] as const) : []),
    ...(['rounds', 'roundSeconds'] as const),
  ];
  return (
    <Card className="grid gap-3 max-lg:gap-1 max-lg:p-2!">
      {children}
      {fields.map((field) => {
        const group = field === 'rounds' || field === 'roundSeconds' ? 'options' : 'preferences';
        const label = t(`${group}.${field}.label`);
        const nameOf = (value: string | number) =>
          t(field === 'difficulty' ? `bots.${value}` : `${group}.${field}.values.${value}`);
        return (
          <Labelled key={field} label={label}>
            <Segmented<string | number>
              label={label}
              value={preferences[field]}
              onChange={(value) => update({ [field]: value })}
              options={CHOICES[field].map((value) => ({ value, label: nameOf(value) }))}
            />
          </Labelled>
        );
      })}
    </Card>
  );
}
