'use client';

import type { Client, MatchConnection } from '@ludoteca/client';
import { type Game, loadWorld, packsIn, type RealtimeSession, ReplaySession } from '@ludoteca/engine';
import type { Match } from '@ludoteca/protocol';
import { ErrorState, Loading, useClient } from '@ludoteca/ui';
import type { RealtimeScreenProps, RealtimeUi } from '@ludoteca/ui/game';
import { type ReactElement, useEffect, useState } from 'react';
import { useLoadedGame } from '../games/load-game';
import { ResultOnly } from './result-only';
import { useAbortOnBackingOut } from './use-abort-on-backing-out';

interface Props extends Omit<RealtimeScreenProps, 'match' | 'session'> {
  ui: RealtimeUi;
  match: Match;
  connection: MatchConnection;
}

async function open(client: Client, connection: MatchConnection, game: Game, ui: RealtimeUi): Promise<RealtimeSession> {
  const { openSession } = await import('@ludoteca/client/realtime');
  if (game.kind !== 'realtime') throw new Error(`The screen of ${game.id} is for real time, but its rules are not.`);
  const { match } = connection.state;
  if (match?.status !== 'finished') return openSession(connection, game, ui.readPack);
  // Times and scores are in the state, which only the log can give back once the match has ended.
  const file = await client.matches.replay({ id: match.id });
  const session = new ReplaySession(await loadWorld(game, file.header, packsIn(file)), file);
  session.position = session.lastTick;
  return session;
}

export function RealtimeScreen({ ui, connection, match, ...props }: Props): ReactElement {
  const client = useClient();
  useAbortOnBackingOut(match);
  const [opened, setOpened] = useState<{ session?: RealtimeSession; error?: unknown }>({});
  const game = useLoadedGame(match.game, match.rulesVersion).data?.game;

  useEffect(() => {
    if (!game || connection.state.match?.status === 'aborted') return;
    let current = true;
    open(client, connection, game, ui).then(
      (session) => current && setOpened({ session }),
      (error) => current && setOpened({ error }),
    );
    return () => {
      current = false;
    };
  }, [client, connection, game, ui]);

  const hasNothingToShow = match.status === 'aborted' ? !opened.session : match.status === 'finished' && opened.error;
  if (hasNothingToShow) return <ResultOnly game={match.game} aside={props.aside} />;
  if (opened.error) return <ErrorState error={opened.error} onRetry={() => location.reload()} />;
  if (!opened.session) return <Loading className="m-auto" />;
  return <ui.Screen {...props} match={match as Match<null>} session={opened.session} />;
}
