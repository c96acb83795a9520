'use client';

import { Problem } from '@ludoteca/client';
import type { CheckedRow, Imported, Reading, RosterPreview } from '@ludoteca/protocol';
import { Button, buttonClass, Card, Loading, Notice, useAction, useErrorText } from '@ludoteca/ui';
import { keepPreviousData, type QueryKey, useQuery } from '@tanstack/react-query';
import { FileUp, UserPlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { ColumnChooser } from './column-chooser';
import { RowTable } from './row-table';
import { SheetButtons } from './sign-in-cards';

interface ImporterProps {
  preview(input: { file: File } & Reading): Promise<RosterPreview>;
  create(rows: CheckedRow[]): Promise<Imported>;
  /** Whatever else `preview` depends on. */
  terms?: unknown;
  refresh: QueryKey;
  children?: ReactNode;
}

/** From a class list to its accounts, by way of a preview that the user can correct. */
export function Importer(props: ImporterProps): ReactElement {
  const t = useTranslations('roster');
  const [chosen, setChosen] = useState<{ file: File; count: number }>();

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // So that choosing the same file again, once it is corrected, counts as a change.
    input.value = '';
    if (file) setChosen({ file, count: (chosen?.count ?? 0) + 1 });
  }
  return (
    <div className="space-y-4">
      <Card className="space-y-4">
        <p className="max-w-3xl">{t('format')}</p>
        {props.children}
        <label
          className={`${buttonClass({ variant: 'secondary' })} relative outline-primary has-focus-visible:outline-2`}
        >
          <FileUp />
          {t('choose')}
          <input
            type="file"
            accept=".xlsx,.csv,.tsv,.txt,text/csv"
            className="absolute -inset-px size-[calc(100%+2px)] cursor-pointer opacity-0"
            onChange={(event) => choose(event.target)}
          />
        </label>
      </Card>
      {chosen && <FileImport key={chosen.count} file={chosen.file} {...props} />}
    </div>
  );
}

function FileImport({ file, preview, create, terms, refresh }: ImporterProps & { file: File }): ReactElement {
  const t = useTranslations('roster');
  const errorText = useErrorText();
  const [reading, setReading] = useState<Reading>({});
  const query = useQuery({
    queryKey: ['roster-preview', useId(), reading, terms],
    queryFn: () =>
      preview({ file, ...reading }).catch((error: unknown) => {
        if (!(error instanceof Problem && error.code === 'csv-no-header')) throw error;
        return preview({ file, ...reading, columns: '' });
      }),
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    retry: false,
  });
  const creation = useAction(create, { refresh });
  if (query.error) return <Notice tone="danger">{errorText(query.error)}</Notice>;
  if (!query.data) return <Loading />;

  const { rows, columns } = query.data;
  const [good, bad] = [rows.filter(({ error }) => !error), rows.filter(({ error }) => error)];
  if (creation.data) return <Outcome {...creation.data} leftOut={bad} />;
  const isNamed = columns.some(({ meaning }) => meaning === 'name' || meaning === 'username');
  const count = good.filter(({ exists }) => !exists).length;
  const button = (
    <Button
      icon={<UserPlus />}
      disabled={good.length === 0 || query.isFetching}
      loading={creation.isPending}
      onClick={() => creation.mutate(good)}
    >
      {t('create', { count })}
    </Button>
  );
  return (
    <>
      <Notice tone={bad.length > 0 ? 'warning' : 'success'} action={isNamed && button}>
        {isNamed
          ? t('summary', { file: file.name, good: count, known: good.length - count, bad: bad.length })
          : t('sayColumns')}
      </Notice>
      <ColumnChooser columns={columns} reading={reading} onChange={setReading} isText={!/\.xlsx$/i.test(file.name)} />
      {isNamed && <RowTable rows={rows} />}
    </>
  );
}

function Outcome({ rows, sheet, leftOut }: Imported & { leftOut: CheckedRow[] }): ReactElement {
  const t = useTranslations('roster');
  const done = rows.filter(({ error }) => !error);
  return (
    <>
      <Notice tone="success">{t('made', { count: done.filter(({ exists }) => !exists).length })}</Notice>
      <SheetButtons cards={done} sheet={sheet} />
      <RowTable rows={[...rows, ...leftOut]} isDone />
    </>
  );
}
