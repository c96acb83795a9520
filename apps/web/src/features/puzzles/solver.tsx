'use client';

import type { AttemptReply, PuzzleAttempt } from '@ludoteca/protocol';
import { Extras, type PuzzleUi } from '@ludoteca/ui/game';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { LoadedPage } from '../../shell/loaded-page';
import { PuzzlePanel } from './puzzle-panel';
import { useSolution } from './solution';
import { StandingTiles } from './standing';
import { type Solving, useSolving } from './use-solving';

interface SolverProps {
  Screen: PuzzleUi['Screen'];
  /** From `useAttempt`. */
  query: UseQueryResult<AttemptReply>;
  /** The button that leads on, once a try is over. */
  onward: ReactNode;
  /** Shown above the player's rating and streaks, where there is room. */
  extras?: ReactNode;
  onEnd?(attempt: PuzzleAttempt): void;
}

/** An attempt on a game's screen, with the site's panel. */
export function Solver(props: SolverProps): ReactElement {
  return (
    <LoadedPage query={props.query}>
      {(reply) => <Attempt key={reply.attempt.id} {...props} fetched={reply} />}
    </LoadedPage>
  );
}

function Attempt({ fetched, query, onEnd, ...props }: SolverProps & { fetched: AttemptReply }): ReactElement {
  const solving = useSolving(fetched, { refetch: query.refetch, onEnd });
  const { puzzleId, tries, turn } = solving.attempt;
  const isBusy = solving.isBusy || query.isPlaceholderData;
  return (
    <div data-puzzle={puzzleId} data-turn={turn} data-busy={isBusy} className="flex flex-1 flex-col">
      <Try key={tries} {...props} solving={{ ...solving, isBusy }} />
    </div>
  );
}

function Try({ Screen, solving, onward, extras }: Omit<SolverProps, 'query'> & { solving: Solving }): ReactElement {
  const { attempt, standing, isBusy } = solving;
  const views = attempt.ending?.solution.views;
  const solution = useSolution(views);
  const shown = solution.position === null ? solving : { view: views?.[solution.position], verdict: null };
  const aside = (
    <>
      <PuzzlePanel solving={solving} solution={solution} onward={onward} />
      <Extras>
        {extras}
        <StandingTiles standing={standing} />
      </Extras>
    </>
  );
  return (
    <Screen
      view={shown.view}
      verdict={shown.verdict}
      canAct={attempt.status === 'open' && !isBusy}
      act={solving.act}
      aside={aside}
    />
  );
}
