'use client';

import { loadWorld, packsIn, type RealtimeGame, ReplaySession, TICK_MS, TICKS_PER_SECOND } from '@ludoteca/engine';
import { formatDuration, Loaded } from '@ludoteca/ui';
import type { RealtimeUi } from '@ludoteca/ui/game';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { codeQuery } from '../games/with-game-ui';
import { ResultCard } from '../match/result-card';
import { type ReplayProps, refused } from './replay-props';
import { Scrubber, usePlayback } from './scrubber';

export function RealtimeReplay({
  game,
  ui,
  ...props
}: ReplayProps & { game: RealtimeGame; ui: RealtimeUi }): ReactElement {
  const { file, match, names } = props;
  const session = useQuery({
    ...codeQuery,
    gcTime: 0,
    queryKey: ['replay-session', match.id],
    queryFn: async () => new ReplaySession(await loadWorld(game, file.header, packsIn(file)), file),
  });
  const watched = useMemo(() => ({ ...match, view: null, ownSeats: [], commands: [] }), [match]);
  return (
    <Loaded query={session}>
      {(loaded) => (
        <ui.Screen
          mode="replay"
          match={watched}
          names={names}
          session={loaded}
          command={refused}
          aside={<Controls {...props} session={loaded} />}
        />
      )}
    </Loaded>
  );
}

/** The session moves its own playhead as the screen draws. This only steers it, and reads it now and then. */
function Controls({ session, match, names, tools }: ReplayProps & { session: ReplaySession }): ReactElement {
  const playback = usePlayback();
  const { playing, speed, setPlaying } = playback;
  const [position, setPosition] = useState(Math.floor(session.position));

  useEffect(() => {
    if (!playing) return;
    session.speed = speed;
    const timer = setInterval(() => {
      setPosition(Math.floor(session.position));
      if (session.position >= session.lastTick) setPlaying(false);
    }, 200);
    return () => {
      session.speed = 0;
      clearInterval(timer);
    };
  }, [session, playing, speed, setPlaying]);

  function seek(tick: number): void {
    session.position = tick;
    setPosition(tick);
  }

  const readout = `${formatDuration(position * TICK_MS)} / ${formatDuration(session.lastTick * TICK_MS)}`;
  return (
    <>
      <Scrubber
        playback={playback}
        position={position}
        last={session.lastTick}
        stride={TICKS_PER_SECOND}
        readout={readout}
        seek={seek}
      >
        {tools}
      </Scrubber>
      {position >= session.lastTick && <ResultCard match={match} names={names} />}
    </>
  );
}
