'use client';

import type { Imported } from '@ludoteca/protocol';
import { Field, Textarea } from '@ludoteca/ui';
import type { QueryKey } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { FormDialog } from '../account/form-dialog';
import { RowTable } from './row-table';
import { SheetButtons } from './sign-in-cards';

interface TypedRow {
  row: number;
  name: string;
  password: null;
  email: null;
}

interface TypedNamesProps {
  as: 'pupils' | 'members';
  create(rows: TypedRow[]): Promise<Imported>;
  refresh: QueryKey;
}

function rowsOf(text: string): TypedRow[] {
  return text.split('\n').flatMap((line, index) => {
    const name = line.trim();
    return name ? { row: index + 1, name, password: null, email: null } : [];
  });
}

/** Typed names are imported like a list, so that sending them twice adds nobody twice. */
export function TypedNames({ as, create, refresh }: TypedNamesProps): ReactElement {
  const t = useTranslations(`roster.typed.${as}`);
  return (
    <FormDialog
      prominent
      label={t('add')}
      icon={<UserPlus />}
      refresh={refresh}
      onSubmit={(read) => create(rowsOf(read('names')))}
      result={({ rows, sheet }) => (
        <div className="space-y-4">
          <SheetButtons cards={rows.filter(({ error }) => !error)} sheet={sheet} />
          <RowTable rows={rows} isDone />
        </div>
      )}
    >
      <Field label={t('names')} hint={t('hint')}>
        <Textarea name="names" rows={8} required />
      </Field>
    </FormDialog>
  );
}
