'use client';

import { loadWorld, packsIn, type RealtimeGame, ReplaySession, TICK_MS, TICKS_PER_SECOND } from '@ludoteca/engine';
import { formatDuration, Loaded } from '@ludoteca/ui';
import type { RealtimeUi } from '@ludoteca/ui/game';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { codeQuery } from '../games/load-game';
import { ResultCard } from '../match/result-card';
import { type ReplayProps, refused } from './replay-props';
import { Scrubber, usePlayback } from './scrubber';

interface Reel {
  session: ReplaySession;
  /** Where the scrubber starts. */
  firstTick: number;
}

/** A match that ended before it began is shown whole. */
function firstTickOf(session: ReplaySession, ui: RealtimeUi): number {
  for (let tick = 0; tick < session.lastTick; tick++) {
    if (ui.hasBegun?.(session.stateAt(tick)) ?? true) return tick;
  }
  return 0;
}

export function RealtimeReplay({
  game,
  ui,
  ...props
}: ReplayProps & { game: RealtimeGame; ui: RealtimeUi }): ReactElement {
  const { file, match, names } = props;
  const reel = useQuery({
    ...codeQuery,
    gcTime: 0,
    queryKey: ['replay-session', match.id],
    async queryFn(): Promise<Reel> {
      const session = new ReplaySession(await loadWorld(game, file.header, packsIn(file)), file);
      session.position = firstTickOf(session, ui);
      return { session, firstTick: session.position };
    },
  });
  const watched = useMemo(() => ({ ...match, view: null, ownSeats: [], commands: [] }), [match]);
  return (
    <Loaded query={reel}>
      {(loaded) => (
        <ui.Screen
          mode="replay"
          match={watched}
          names={names}
          session={loaded.session}
          command={refused}
          aside={<Controls {...props} {...loaded} />}
        />
      )}
    </Loaded>
  );
}

/** The session moves its own playhead as the screen draws. This only steers it, and reads it now and then. */
function Controls({ session, firstTick, match, names, tools }: ReplayProps & Reel): ReactElement {
  const playback = usePlayback({ autoplay: true });
  const { playing, speed, setPlaying } = playback;
  const [position, setPosition] = useState(0);
  const last = session.lastTick - firstTick;

  useEffect(() => {
    if (!playing) return;
    session.speed = speed;
    const timer = setInterval(() => {
      setPosition(Math.floor(session.position) - firstTick);
      if (session.position >= session.lastTick) setPlaying(false);
    }, 200);
    return () => {
      session.speed = 0;
      clearInterval(timer);
    };
  }, [session, firstTick, playing, speed, setPlaying]);

  function seek(tick: number): void {
    session.speed = 0;
    session.position = firstTick + tick;
    setPosition(tick);
  }

  return (
    <>
      <Scrubber
        playback={playback}
        position={position}
        last={last}
        stride={TICKS_PER_SECOND}
        describe={(tick) => formatDuration(tick * TICK_MS)}
        seek={seek}
      >
        {tools}
      </Scrubber>
      {position >= last && <ResultCard match={match} names={names} />}
    </>
  );
}
