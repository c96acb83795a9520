'use client';

import type { Homework } from '@ludoteca/protocol';
import { ButtonLink, Page, useClient, useMe } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { Play, TrendingUp } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { LoadedPage } from '../../shell/loaded-page';
import { gameStyle } from '../games/look';
import { type GroupProps, runs, useGroup } from '../groups/queries';
import { Gate } from '../lobby/gate';
import { HomeworkFacts } from './homework-facts';
import { HomeworkPuzzle, PreviewPuzzle } from './homework-puzzle';
import { countOf, MarkLegend, PuzzleLinks, puzzleLink } from './marks';
import { Results } from './results';
import { HOMEWORK, isToDo } from './use-own-homework';

export function HomeworkPage({ id }: { id: string }): ReactElement {
  const t = useTranslations('homework');
  return <Gate title={t('title')}>{() => <LoadedHomework id={id} />}</Gate>;
}

function LoadedHomework({ id }: { id: string }): ReactElement {
  const client = useClient();
  const query = useQuery({ queryKey: [...HOMEWORK, id], queryFn: () => client.homework.get({ id }) });
  return <LoadedPage query={query}>{(homework) => <InClass homework={homework} />}</LoadedPage>;
}

function InClass({ homework }: { homework: Homework }): ReactElement {
  const me = useMe();
  const { id, game, title, puzzleIds, groupId } = homework;
  const at = Number(useSearchParams().get('puzzle')) - 1;
  const puzzleId = puzzleIds[at];
  const back = { href: `/homework/${id}`, label: useTranslations('homework')('title') };
  return (
    <LoadedPage query={useGroup(groupId)}>
      {(group) => {
        const isLeader = runs(me, group);
        if (puzzleId && isLeader) return <PreviewPuzzle {...{ groupId, game, puzzleId, title, back }} />;
        if (puzzleId) return <HomeworkPuzzle {...{ homework, puzzleId, back }} />;
        const Overview = isLeader ? Results : OwnMarks;
        return (
          <div style={gameStyle(game)}>
            <Overview homework={homework} group={group} />
          </div>
        );
      }}
    </LoadedPage>
  );
}

function OwnMarks({ homework, group }: GroupProps & { homework: Homework }): ReactElement {
  const t = useTranslations('homework');
  const { game, title, marks } = homework;
  const next = marks.findIndex(isToDo);
  return (
    <Page title={title} width="medium" lead={<HomeworkFacts homework={homework} group={group} />}>
      <div className="felt flex flex-wrap items-center justify-between gap-4 rounded-card border-4 border-wood p-5 shadow-card">
        <div>
          <h2 className="text-2xl text-lamp">
            {next < 0 ? t('allDone') : t('toDo', { count: marks.filter(isToDo).length })}
          </h2>
          <p>{next < 0 ? t('score', { solved: countOf(marks, 'solved'), of: marks.length }) : t('firstTry')}</p>
        </div>
        {next < 0 ? (
          <ButtonLink href={`/puzzles/${game}`} variant="lamp" size="lg" icon={<TrendingUp />} className="max-sm:grow">
            {t('morePuzzles')}
          </ButtonLink>
        ) : (
          <ButtonLink href={puzzleLink(next)} variant="lamp" size="lg" icon={<Play />} className="max-sm:grow">
            {countOf(marks, 'untried') === marks.length ? t('start') : t('carryOn')}
          </ButtonLink>
        )}
      </div>
      <PuzzleLinks marks={marks} />
      <MarkLegend />
    </Page>
  );
}
