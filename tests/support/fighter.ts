import type { MatchConnection } from '@ludoteca/client';
import { openSession } from '@ludoteca/client/realtime';
import { type Input, type Pilot, type RealtimeSession, TICK_MS } from '@ludoteca/engine';
import game from '../../packages/games/fighter/rules';
import type { Assets } from '../../packages/games/fighter/rules/assets';
import type { Fight } from '../../packages/games/fighter/rules/state';
import type { Player } from './club-access';

export interface Seat {
  connection: MatchConnection;
  session: RealtimeSession<Fight, Assets>;
  /** The state as the player last saw it. */
  seen(): Fight | undefined;
  leave(): void;
}

/** Plays a fight through the SDK and the real netcode, with the packs that the club serves. */
export async function takeSeat({ client }: Player, matchId: string, pilot: Pilot<Fight>): Promise<Seat> {
  const connection = client.joinMatch(matchId);
  const session = await openSession<Fight, Assets>(connection, game, ({ hash }) =>
    client.packs.read({ game: game.id, hash }),
  );
  let seen: Fight | undefined;
  let input: Input = 0;
  const timer = setInterval(() => {
    try {
      const { state } = session.frame(performance.now(), () => input);
      if (state.tick !== seen?.tick) input = pilot.input(state);
      seen = session.world.rules.clone(state);
    } catch {
      // A script has failed in a predicted tick, as it is about to on the server.
      clearInterval(timer);
    }
  }, TICK_MS / 2);
  return {
    connection,
    session,
    seen: () => seen,
    leave() {
      clearInterval(timer);
      connection.close();
    },
  };
}
