'use client';

import { ButtonLink, Empty, Loaded, Pager, useClient, useCursorPages, useMe } from '@ludoteca/ui';
import { NotebookPen, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { type GroupProps, runs } from '../groups/queries';
import { HomeworkList } from './homework-list';
import { HOMEWORK } from './use-own-homework';

export function HomeworkTab({ group }: GroupProps): ReactElement {
  const t = useTranslations('homework');
  const client = useClient();
  const maySet = runs(useMe(), group) && !group.archivedAt;
  const { query, paging } = useCursorPages([...HOMEWORK, 'of', group.id], (cursor) =>
    client.homework.ofGroup({ id: group.id, cursor }),
  );
  const set = maySet && (
    <ButtonLink href={`/groups/${group.id}/homework`} icon={<Plus />}>
      {t('set')}
    </ButtonLink>
  );
  return (
    <Loaded query={query}>
      {({ homework }) =>
        homework.length === 0 && !paging.previous ? (
          <Empty icon={<NotebookPen />} title={t('none')} action={set}>
            {maySet && t('noneHint')}
          </Empty>
        ) : (
          <div className="space-y-4">
            {set}
            <HomeworkList homework={homework} />
            <Pager {...paging} />
          </div>
        )
      }
    </Loaded>
  );
}
