'use client';

import type { CheckedRow } from '@ludoteca/protocol';
import {
  Badge,
  Button,
  buttonClass,
  Card,
  type Column,
  Loading,
  Notice,
  Page,
  Table,
  useAction,
  useClient,
  useErrorText,
} from '@ludoteca/ui';
import { useMutation } from '@tanstack/react-query';
import { Download, FileUp, UserPlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { download } from '../account/download';

export function ImportPage(): ReactElement {
  const t = useTranslations('adminUsers.import');
  const errorText = useErrorText();
  const { adminUsers } = useClient();
  const preview = useMutation({ mutationFn: (file: File) => adminUsers.previewImport({ file }) });
  const create = useAction((rows: CheckedRow[]) => adminUsers.import({ rows, reason: preview.variables?.name }));

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // So that choosing the same file again, once it is corrected, counts as a change.
    input.value = '';
    if (!file) return;
    create.reset();
    preview.mutate(file);
  }
  const checked = preview.data?.rows ?? [];
  const good = checked.filter(({ error }) => !error);
  const ignored = preview.data?.ignoredColumns ?? [];
  return (
    <Page title={t('title')} lead={t('lead')}>
      <Card className="grid items-center gap-5 md:grid-cols-2">
        <div className="space-y-3">
          <p>{t('format')}</p>
          <label
            className={`${buttonClass({ variant: 'secondary' })} relative outline-primary has-focus-visible:outline-2`}
          >
            <FileUp />
            {t('choose')}
            <input
              type="file"
              accept=".csv,.tsv,.txt,text/csv"
              disabled={create.isPending}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              onChange={(event) => choose(event.target)}
            />
          </label>
        </div>
        <pre className="wrap-anywhere whitespace-pre-wrap rounded-xl bg-sunken p-4 text-sm">{t('example')}</pre>
      </Card>
      {preview.isPending && <Loading />}
      {preview.error && <Notice tone="danger">{errorText(preview.error)}</Notice>}
      {create.data ? (
        <Outcome sheet={create.data.sheet} rows={[...create.data.rows, ...checked.filter(({ error }) => error)]} />
      ) : (
        preview.data && (
          <>
            <Notice
              tone={good.length < checked.length ? 'warning' : 'success'}
              action={
                <Button
                  icon={<UserPlus />}
                  disabled={good.length === 0}
                  loading={create.isPending}
                  onClick={() => create.mutate(good)}
                >
                  {t('create', { count: good.length })}
                </Button>
              }
            >
              {t('summary', { file: preview.variables.name, good: good.length, bad: checked.length - good.length })}
              {ignored.length > 0 && (
                <p className="font-normal text-sm">{t('ignored', { columns: ignored.join(', ') })}</p>
              )}
            </Notice>
            <RowTable rows={checked} success={t('ready')} />
          </>
        )
      )}
    </Page>
  );
}

function Outcome({ rows, sheet }: { rows: CheckedRow[]; sheet: string }): ReactElement {
  const t = useTranslations('adminUsers.import');
  const save = (
    <Button icon={<Download />} onClick={() => download('accounts.csv', 'text/csv', sheet)}>
      {t('sheet')}
    </Button>
  );
  return (
    <>
      <Notice tone="success" action={save}>
        {t('made', { count: rows.filter(({ error }) => !error).length })}
      </Notice>
      <RowTable rows={rows.toSorted((a, b) => a.row - b.row)} success={t('created')} />
    </>
  );
}

function RowTable({ rows, success }: { rows: CheckedRow[]; success: string }): ReactElement {
  const t = useTranslations('adminUsers');
  const errorText = useErrorText();
  const columns: Column<CheckedRow>[] = [
    { header: t('import.row'), cell: ({ row }) => row },
    { header: t('name'), cell: ({ name }) => <bdi className="wrap-anywhere font-bold">{name}</bdi> },
    {
      header: t('import.password'),
      secondary: true,
      cell: ({ password }) =>
        password ? (
          <code className="wrap-anywhere">{password}</code>
        ) : (
          <i className="text-muted">{t('import.invented')}</i>
        ),
    },
    { header: t('email'), cell: ({ email }) => email, secondary: true, className: 'wrap-anywhere' },
    {
      header: t('status'),
      cell: ({ error }) =>
        error ? (
          <span className="font-semibold text-danger text-sm">{errorText(error)}</span>
        ) : (
          <Badge tone="success">{success}</Badge>
        ),
    },
  ];
  return <Table label={t('import.title')} rows={rows} rowKey={({ row }) => row} columns={columns} />;
}
