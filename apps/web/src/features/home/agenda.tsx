'use client';

import { lazy, type ReactElement, Suspense } from 'react';
import { useTurns, useWaits } from '../over-days/use-waits';

const YourTurn = lazy(async () => ({ default: (await import('../over-days/your-turn')).YourTurn }));
const WaitList = lazy(async () => ({ default: (await import('../over-days/wait-list')).WaitList }));

/** What is waiting for the user comes before all else. Its code loads only when there is something. */
export function Agenda(): ReactElement {
  const turns = useTurns();
  const waits = useWaits();
  return (
    <div className="mx-auto w-full max-w-6xl space-y-8 px-4 py-6 empty:hidden sm:px-6">
      <Suspense>
        {turns.length > 0 && <YourTurn turns={turns} />}
        {waits && <WaitList {...waits} />}
      </Suspense>
    </div>
  );
}
