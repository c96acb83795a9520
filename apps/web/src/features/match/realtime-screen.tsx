'use client';

import { loadGame } from '@ludoteca/catalog';
import type { MatchConnection } from '@ludoteca/client';
import type { RealtimeSession } from '@ludoteca/engine';
import type { Match } from '@ludoteca/protocol';
import { ErrorState, Loading } from '@ludoteca/ui';
import type { RealtimeScreenProps, RealtimeUi } from '@ludoteca/ui/game';
import { type ReactElement, useEffect, useState } from 'react';
import { ResultOnly } from './result-only';

interface Props extends Omit<RealtimeScreenProps, 'match' | 'session'> {
  ui: RealtimeUi;
  match: Match;
  connection: MatchConnection;
}

async function open(connection: MatchConnection, id: string, ui: RealtimeUi): Promise<RealtimeSession> {
  const [{ openSession }, game] = await Promise.all([import('@ludoteca/client/realtime'), loadGame(id)]);
  if (game.kind !== 'realtime') throw new Error(`The screen of ${id} is for real time, but its rules are not.`);
  return openSession(connection, game, ui.readPack);
}

export function RealtimeScreen({ ui, connection, match, ...props }: Props): ReactElement {
  const [opened, setOpened] = useState<{ session?: RealtimeSession; error?: unknown }>({});

  useEffect(() => {
    if (connection.state.match?.status !== 'active') return;
    let current = true;
    open(connection, match.game, ui).then(
      (session) => current && setOpened({ session }),
      (error) => current && setOpened({ error }),
    );
    return () => {
      current = false;
    };
  }, [connection, match.game, ui]);

  if (!opened.session && match.status !== 'active') return <ResultOnly game={match.game} aside={props.aside} />;
  if (opened.error) return <ErrorState error={opened.error} onRetry={() => location.reload()} />;
  if (!opened.session) return <Loading className="m-auto" />;
  return <ui.Screen {...props} match={match as Match<null>} session={opened.session} />;
}
