import { loadWorld, type ReplayFile, ReplaySession, TICKS_PER_SECOND } from '@ludoteca/engine';
import game from '../rules';

/** A race kept as a fixture, with the checksums that it gave when it was recorded. */
export interface Recording {
  replay: ReplayFile;
  checksums: number[];
}

const INTERVAL_TICKS = 5 * TICKS_PER_SECOND;

/** Plays a race again, and gives its checksum every five seconds and at its end. It runs in Node and in a browser. */
export async function checksumsOf(replay: ReplayFile): Promise<number[]> {
  const session = new ReplaySession(await loadWorld(game, replay.header), replay);
  return Array.from({ length: Math.ceil(session.lastTick / INTERVAL_TICKS) }, (_, index) =>
    session.world.rules.checksum(session.stateAt((index + 1) * INTERVAL_TICKS)),
  );
}
