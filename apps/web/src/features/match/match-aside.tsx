'use client';

import type { ReactElement } from 'react';
import { MatchChat } from '../chat/match-chat';
import { MatchNotices, type NoticesProps } from './match-notices';
import { NextSteps } from './next-steps';
import { ResultCard } from './result-card';

export function MatchAside(props: NoticesProps): ReactElement {
  const { match, names } = props;
  // Beside a game's own panel, what needs an answer comes first.
  return (
    <>
      <div className="-order-1 flex shrink-0 flex-col gap-2 text-ink empty:hidden">
        {match.status === 'active' ? (
          <MatchNotices {...props} />
        ) : (
          <ResultCard match={match} names={names}>
            <NextSteps match={match} />
          </ResultCard>
        )}
      </div>
      <MatchChat match={match} />
    </>
  );
}
