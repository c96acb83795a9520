'use client';

import { type Homework, type HomeworkRow, MAX_HOMEWORK_TITLE } from '@ludoteca/protocol';
import { Button, type Column, confirm, Empty, Loaded, Page, Section, Table, useAction, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { GraduationCap, Pencil, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { type Read, TextField } from '../account/form';
import { FormDialog } from '../account/form-dialog';
import { localTime } from '../admin-club/local-days';
import { MemberName } from '../groups/member-name';
import type { GroupProps } from '../groups/queries';
import { DueField } from './due';
import { HomeworkFacts, homeworkTabPath } from './homework-facts';
import { countOf, Mark, MarkLegend } from './marks';
import { PuzzleTiles } from './puzzle-tiles';
import { HOMEWORK, isToDo } from './use-own-homework';

/** A class may do it during the lesson. */
const POLL_MS = 10_000;

/** Who solved what, for a class's leader. */
export function Results({ homework, group }: GroupProps & { homework: Homework }): ReactElement {
  const t = useTranslations('homework');
  const client = useClient();
  const { id, game, title } = homework;
  const query = useQuery({
    queryKey: [...HOMEWORK, id, 'results'],
    queryFn: () => client.homework.results({ id }),
    refetchInterval: POLL_MS,
  });
  return (
    <Page
      title={title}
      lead={<HomeworkFacts homework={homework} group={group} />}
      actions={!group.archivedAt && <Changes {...homework} />}
    >
      <Loaded query={query}>
        {({ puzzles, members }) => {
          const [of, done] = [members.length, members.filter(({ marks }) => !marks.some(isToDo)).length];
          const marksFor = (at: number) => members.map(({ marks }) => marks[at]);
          return (
            <>
              <Section title={t('results')} lead={t('pupilsDone', { done, of })}>
                <Grid members={members} homework={homework} />
                <MarkLegend />
              </Section>
              <Section title={t('puzzles')}>
                <PuzzleTiles
                  game={game}
                  puzzles={puzzles}
                  corner={(at) => (
                    <span className="pr-1 text-right font-bold text-sm">
                      {t('solvedBy', { solved: countOf(marksFor(at), 'solved'), of })}
                    </span>
                  )}
                />
              </Section>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Grid({ members, homework }: { members: readonly HomeworkRow[]; homework: Homework }): ReactElement {
  const t = useTranslations('homework');
  const columns: Column<HomeworkRow>[] = [
    {
      header: t('pupil'),
      className: 'sticky left-0 z-10 w-px min-w-40 sm:min-w-64 bg-surface',
      cell: (member) => <MemberName {...member} />,
    },
    ...homework.puzzleIds.map(
      (_, at): Column<HomeworkRow> => ({
        header: at + 1,
        className: 'w-px px-1! text-center!',
        cell: ({ marks }) => marks[at] && <Mark {...marks[at]} />,
      }),
    ),
    {
      header: t('solved'),
      className: 'whitespace-nowrap tabular-nums',
      cell: ({ marks }) => (
        <>
          <b>{countOf(marks, 'solved')}</b> / {marks.length}
        </>
      ),
    },
  ];
  const empty = <Empty icon={<GraduationCap />} title={t('noPupils')} />;
  return <Table label={t('results')} rows={members} rowKey={({ userId }) => userId} columns={columns} empty={empty} />;
}

function Changes({ id, groupId, title, dueAt }: Homework): ReactElement {
  const t = useTranslations();
  const client = useClient();
  const router = useRouter();
  const remove = useAction(() => client.homework.remove({ id }), {
    done: t('homework.remove.done'),
    onSuccess: () => router.replace(homeworkTabPath(groupId)),
  });

  async function askToRemove(): Promise<void> {
    const [body, action] = [t('homework.remove.body'), t('homework.remove.action')];
    if (await confirm({ title: t('homework.remove.title', { title }), body, action, danger: true })) remove.mutate();
  }

  /** Sends only what was changed: a date that has passed would be refused, and another leader may have changed the rest. */
  function change(read: Read): Promise<Homework> {
    return client.homework.change({
      id,
      ...(read('title') !== title && { title: read('title') }),
      ...(read('dueAt') !== localTime(dueAt) && { dueAt: new Date(read('dueAt')).toISOString() }),
    });
  }

  return (
    <>
      <FormDialog
        label={t('homework.edit')}
        icon={<Pencil />}
        action={t('common.save')}
        refresh={HOMEWORK}
        onSubmit={change}
      >
        <TextField name="title" label={t('homework.name')} defaultValue={title} maxLength={MAX_HOMEWORK_TITLE} />
        <DueField defaultValue={localTime(dueAt)} />
      </FormDialog>
      <Button
        variant="secondary"
        size="sm"
        icon={<Trash2 />}
        loading={remove.isPending || remove.isSuccess}
        onClick={askToRemove}
      >
        <span className="text-danger">{t('homework.remove.action')}</span>
      </Button>
    </>
  );
}
