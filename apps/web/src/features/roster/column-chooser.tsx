'use client';

import { COLUMN_MEANINGS, type Reading, ROSTER_ENCODINGS, type RosterPreview } from '@ludoteca/protocol';
import { Card, Checkbox, Choices, Field, Select } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

interface ColumnChooserProps {
  columns: RosterPreview['columns'];
  reading: Reading;
  onChange(reading: Reading): void;
  /** A workbook has no encoding to get wrong. */
  isText: boolean;
}

export function ColumnChooser({ columns, reading, onChange, isText }: ColumnChooserProps): ReactElement {
  const t = useTranslations('roster.columns');
  const chosen = reading.columns?.split(',');
  const meanings = columns.map(({ meaning }, index) => chosen?.[index] ?? meaning ?? '');
  const used = [...columns.entries()].filter(([, { heading, example }]) => heading || example);
  return (
    <Card className="space-y-4">
      <h2 className="text-xl">{t('title')}</h2>
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
        {used.map(([index, { heading, example }]) => (
          <Field
            key={index}
            label={heading || t('numbered', { number: index + 1 })}
            hint={example}
            className="wrap-anywhere"
          >
            <Select
              value={meanings[index]}
              onChange={({ target }) => onChange({ ...reading, columns: meanings.with(index, target.value).join() })}
            >
              <option value="">{t('meanings.none')}</option>
              <Choices values={COLUMN_MEANINGS} label={(meaning) => t(`meanings.${meaning}`)} />
            </Select>
          </Field>
        ))}
      </div>
      <Checkbox
        label={t('noHeader')}
        checked={reading.header === 'none'}
        onCheckedChange={(isNone) =>
          onChange({ ...reading, columns: meanings.join(), header: isNone ? 'none' : undefined })
        }
      />
      {isText && (
        <Field label={t('encoding')} hint={t('encodingHint')} className="max-w-sm">
          <Select
            value={reading.encoding ?? ''}
            onChange={({ target }) =>
              onChange({ ...reading, encoding: ROSTER_ENCODINGS.find((one) => one === target.value) })
            }
          >
            <option value="">{t('detected')}</option>
            {ROSTER_ENCODINGS.map((encoding) => (
              <option key={encoding}>{encoding}</option>
            ))}
          </Select>
        </Field>
      )}
    </Card>
  );
}
