'use client';

import { deferred } from '@ludoteca/ui';
import type { ReactElement } from 'react';
import { isToDo, useOwnHomework } from '../homework/use-own-homework';
import { useTurns, useWaits } from '../over-days/use-waits';

const YourTurn = deferred(async () => (await import('../over-days/your-turn')).YourTurn);
const WaitList = deferred(async () => (await import('../over-days/wait-list')).WaitList);
const OwnHomework = deferred(async () => (await import('../homework/homework-list')).OwnHomework);

/** What is waiting for the user comes before all else. Its code loads only when there is something. */
export function Agenda(): ReactElement {
  const turns = useTurns();
  const waits = useWaits();
  const homework = useOwnHomework().filter(({ marks }) => marks.some(isToDo));
  return (
    <div className="mx-auto w-full max-w-6xl space-y-8 px-4 py-6 empty:hidden sm:px-6">
      {turns.length > 0 && <YourTurn turns={turns} />}
      {homework.length > 0 && <OwnHomework homework={homework} />}
      {waits && <WaitList {...waits} />}
    </div>
  );
}
