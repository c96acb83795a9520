import { loadWorld, type ReplayFile, ReplaySession, type World } from '@ludoteca/engine';
import game from '../../rules';
import type { RaceAssets, RaceState } from '../../rules/state';
import { placeAt } from '../scene/poses';
import type { GhostPose } from './shot';

/** One seat of a recorded race, run again beside a live one. */
export class Ghost {
  /** The race time at each checkpoint that it passes. */
  readonly splits: readonly number[];
  private readonly startTick: number;

  /** Null when the user had no seat in that race. */
  static async of(file: ReplayFile, userId: string): Promise<Ghost | null> {
    const seat = file.header.seats.findIndex((occupant) => occupant.type === 'user' && occupant.userId === userId);
    const world = (await loadWorld(game, file.header)) as World<RaceState, RaceAssets>;
    return seat < 0 ? null : new Ghost(new ReplaySession(world, file), seat);
  }

  private constructor(
    private readonly replay: ReplaySession<RaceState, RaceAssets>,
    private readonly seat: number,
  ) {
    const end = replay.stateAt(replay.lastTick);
    this.startTick = end.startTick;
    this.splits = end.submarines[seat]?.splits ?? [];
  }

  /** The two races left their briefings at different ticks, so they are matched by the race clock. */
  poseAt(ticksSinceStart: number): GhostPose | null {
    this.replay.position = this.startTick + Math.max(0, ticksSinceStart);
    const frame = this.replay.frame(0);
    const [craft, submarine] = [this.replay.world.assets.crafts[this.seat], frame.state.submarines[this.seat]];
    return craft && submarine ? { craft, submarine, place: placeAt(frame, this.seat) } : null;
  }
}
