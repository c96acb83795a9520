'use client';

import type { ReportRow } from '@ludoteca/protocol';
import { Card, Field, Select } from '@ludoteca/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useGameText } from '../games/game-text';

interface Measure {
  label: string;
  /** Undefined for a pupil who has none. */
  of(row: ReportRow): number | undefined;
  isChange?: boolean;
}

export function minutesOf({ timePlayedMs }: ReportRow): number {
  return Math.round(timePlayedMs / 60_000);
}

function useMeasures(rows: readonly ReportRow[]): [Measure, ...Measure[]] {
  const t = useTranslations('groups.report');
  const text = useGameText();
  const ladders = new Map(rows.flatMap(({ ratings }) => ratings.map((rating) => [text.gameAndMode(rating), rating])));
  const changes = [...ladders].map(
    ([name, { game, mode }]): Measure => ({
      label: t('ratingChange', { name }),
      isChange: true,
      of({ ratings }) {
        const rating = ratings.find((each) => each.game === game && each.mode === mode);
        return rating && rating.after - rating.before;
      },
    }),
  );
  return [{ label: t('played'), of: ({ played }) => played }, { label: t('timePlayed'), of: minutesOf }, ...changes];
}

/** A bar for each pupil. They lie on their side, so that thirty names stay readable on a phone. */
export function ReportChart({ rows }: { rows: readonly ReportRow[] }): ReactElement {
  const t = useTranslations('groups.report');
  const format = useFormatter();
  const measures = useMeasures(rows);
  const [chosen, choose] = useState('');
  const measure = measures.find(({ label }) => label === chosen) ?? measures[0];
  const values = rows.map((row) => measure.of(row) ?? 0);
  const least = Math.min(0, ...values);
  const share = (amount: number): string => `${(100 * amount) / (Math.max(0, ...values) - least || 1)}%`;
  return (
    <Card className="space-y-4">
      <Field label={t('chart')} className="sm:max-w-96">
        <Select value={measure.label} onChange={({ target }) => choose(target.value)}>
          {measures.map(({ label }) => (
            <option key={label}>{label}</option>
          ))}
        </Select>
      </Field>
      <ul aria-label={measure.label} className="grid grid-cols-[fit-content(40%)_1fr_auto] gap-x-3 gap-y-1.5 text-sm">
        {rows.map((row) => {
          const value = measure.of(row);
          return (
            <li key={row.userId} className="col-span-full grid grid-cols-subgrid items-center">
              <bdi className="truncate font-bold">{row.realName ?? row.name}</bdi>
              <span className="h-4 rounded bg-sunken">
                {value !== undefined && (
                  <span
                    className={`block h-full rounded ${value < 0 ? 'bg-[#c9622f]' : 'bg-[#3d9474]'}`}
                    style={{ marginLeft: share(Math.min(0, value) - least), width: share(Math.abs(value)) }}
                  />
                )}
              </span>
              <span className="text-right tabular-nums">
                {value === undefined
                  ? '–'
                  : format.number(value, measure.isChange ? { signDisplay: 'exceptZero' } : {})}
              </span>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
