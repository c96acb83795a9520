'use client';

import type { GameUi } from '@ludoteca/ui/game';
import type { ReactElement } from 'react';
import { MaintenanceNotice } from '../../shell/club-notices';
import { MatchChat } from '../chat/match-chat';
import { Recap } from '../over-days/recap';
import { MatchNotices, type NoticesProps } from './match-notices';
import { NextSteps } from './next-steps';
import { ResultCard } from './result-card';

export function MatchAside({ ui, ...props }: NoticesProps & { ui: GameUi }): ReactElement {
  const { match, names } = props;
  const useEventText = ui.kind === 'turn' && match.pace === 'days' && match.ownSeats.length > 0 && ui.useEventText;
  // What needs an answer comes first where there is room, and last on a phone, where it must not move the controls.
  return (
    <>
      <div data-match-notices className="lg:-order-1 flex shrink-0 flex-col gap-2 max-lg:gap-1 text-ink empty:hidden">
        {match.status === 'active' ? (
          <>
            {useEventText && <Recap match={match} names={names} useEventText={useEventText} />}
            <MatchNotices {...props} />
          </>
        ) : (
          <ResultCard match={match} names={names}>
            <NextSteps match={match} ui={ui} />
          </ResultCard>
        )}
        <MaintenanceNotice />
      </div>
      <MatchChat match={match} />
    </>
  );
}
