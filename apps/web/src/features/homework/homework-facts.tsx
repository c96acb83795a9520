'use client';

import type { Homework } from '@ludoteca/protocol';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';
import type { GroupProps } from '../groups/queries';
import { Due } from './due';

export function homeworkTabPath(groupId: string): string {
  return `/groups/${groupId}?tab=homework`;
}

export function HomeworkFacts({ homework, group }: GroupProps & { homework: Homework }): ReactElement {
  return (
    <>
      <Link href={homeworkTabPath(group.id)} prefetch={false} className="link wrap-anywhere">
        {group.name}
      </Link>{' '}
      · {useGameText().name(homework.game)} · <Due dueAt={homework.dueAt} />
    </>
  );
}
