'use client';

import type { Command, Match } from '@ludoteca/protocol';
import { Button, ButtonLink, ClocksHidden, Loading, TimeHeld, toast, useErrorText, useStayAwake } from '@ludoteca/ui';
import type { GameUi } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, useMemo, useState } from 'react';
import { Mishap } from '../../shell/mishap';
import { GameBar } from '../games/game-bar';
import { gameStyle } from '../games/look';
import { useSeatNames } from '../games/seat-names';
import { WithGameUi } from '../games/with-game-ui';
import { ReturnNotice } from '../tournaments/return-notice';
import { CommandMenu } from './command-menu';
import { MatchAside } from './match-aside';
import { MatchStatus } from './match-status';
import { RealtimeScreen } from './realtime-screen';
import { ResultOnly } from './result-only';
import { useCommandConsent } from './use-command-consent';
import { type Live, useConnection } from './use-connection';
import { isHeld, useHeld } from './use-held';
import { useWarnOnWalkingAway } from './use-warn-on-walking-away';

export function MatchPage({ id }: { id: string }): ReactElement {
  const t = useTranslations('match');
  const errorText = useErrorText();
  const live = useConnection(id);

  if (live?.problem) {
    const missing = live.problem.status === 404;
    return (
      <Mishap title={missing && live.problem.code !== 'match-expired' ? t('missing') : errorText(live.problem)}>
        {!missing && (
          <Button onClick={live.rejoin}>{live.problem.code === 'replaced' ? t('playHere') : t('rejoin')}</Button>
        )}
        <ButtonLink href="/" variant="secondary">
          {t('home')}
        </ButtonLink>
      </Mishap>
    );
  }
  if (live?.delay?.code === 'match-waiting') {
    return (
      <Mishap title={t('waitingForRoom')} text={errorText(live.delay)}>
        <ButtonLink href="/" variant="secondary">
          {t('home')}
        </ButtonLink>
      </Mishap>
    );
  }
  const match = live?.match;
  if (!match) return <Loading label={t('connecting')} className="m-auto" />;
  return (
    <div data-seq={match.seq} style={gameStyle(match.game)} className="flex flex-1 flex-col">
      <WithGameUi game={match.game} rulesVersion={match.rulesVersion}>
        {(ui) => <LiveMatch live={live} match={match} ui={ui} />}
      </WithGameUi>
    </div>
  );
}

function LiveMatch({ live, match, ui }: { live: Live; match: Match; ui: GameUi }): ReactElement {
  const { connection, events, drafts, link } = live;
  const errorText = useErrorText(match.game);
  const names = useSeatNames(match, ui);
  const consents = useCommandConsent();
  const held = useHeld(connection);
  useWarnOnWalkingAway(match);
  useStayAwake(match.status === 'active' && match.pace !== 'days' && !match.paused);

  const { command, ...play } = useMemo(() => {
    const explained = (request: Promise<unknown>): Promise<boolean> =>
      request.then(
        () => true,
        (error) => {
          if (connection.state.link !== 'closed') toast(errorText(error), 'warning');
          return false;
        },
      );
    return {
      command: async (given: Command) =>
        (await consents(given, connection.state.match)) && explained(connection.command(given)),
      act: (action: unknown) => explained(connection.act(action)),
      actUnasked: async (action: unknown) =>
        !isHeld(connection) &&
        connection.act(action, { once: true }).then(
          () => true,
          () => false,
        ),
      now: () => connection.now(),
      sendDraft: (draft: unknown) => connection.sendDraft(draft),
      viewSeat: (seat: number | null) => connection.viewSeat(seat),
    };
  }, [connection, errorText, consents]);

  const mode = match.ownSeats.length > 0 ? 'play' : 'watch';
  const [wasActive] = useState(match.status === 'active');
  const hasJustPlayed = mode === 'play' && wasActive && match.status !== 'active' && match.pace !== 'days';
  const aside = (
    <>
      {hasJustPlayed && match.origin.type === 'tournament' && match.origin.id && <ReturnNotice id={match.origin.id} />}
      <MatchAside ui={ui} match={match} names={names} command={command} now={play.now} />
    </>
  );
  const screen = { mode, names, command, aside } as const;
  return (
    <TimeHeld value={held}>
      <GameBar
        game={match.game}
        ui={ui}
        match={match}
        status={<MatchStatus match={match} names={names} link={link} now={play.now} />}
        tools={<CommandMenu match={match} command={command} />}
      >
        {ui.kind === 'realtime' && <RealtimeScreen {...screen} ui={ui} match={match} connection={connection} />}
        {ui.kind === 'turn' &&
          (match.view === null ? (
            <ResultOnly game={match.game} aside={aside} />
          ) : (
            <ClocksHidden value={match.daysPerTurn !== null}>
              <ui.Screen {...screen} {...play} match={match} events={events} drafts={drafts} />
            </ClocksHidden>
          ))}
      </GameBar>
    </TimeHeld>
  );
}
