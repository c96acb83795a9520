import { Problem, type Switches, switchesSchema } from '@ludoteca/protocol';
import type { Redis } from 'ioredis';
import type { Broadcasts, Channel } from './broadcasts';

const KEY = 'club:switches';
const CHANGED: Channel<null> = { name: 'switches-changed' };
const CACHE_MS = 5000;

/** The mirror in Redis of the operator's switches. accounts writes it. */
export class SwitchBoard {
  private cached: { switches: Switches; at: number } | undefined;
  private isWithdrawn = (_game: string): boolean => false;

  private constructor(
    private readonly redis: Redis,
    private readonly broadcasts: Broadcasts,
  ) {}

  static async open(redis: Redis, broadcasts: Broadcasts): Promise<SwitchBoard> {
    const board = new SwitchBoard(redis, broadcasts);
    await broadcasts.subscribe(CHANGED, () => {
      board.cached = undefined;
    });
    return board;
  }

  async get(): Promise<Switches> {
    if (!this.cached || performance.now() - this.cached.at > CACHE_MS) {
      this.cached = {
        switches: switchesSchema.parse(JSON.parse((await this.redis.get(KEY)) ?? '{}')),
        at: performance.now(),
      };
    }
    return this.cached.switches;
  }

  onChange(listener: () => void): Promise<void> {
    return this.broadcasts.subscribe(CHANGED, listener);
  }

  async put(switches: Switches): Promise<void> {
    await this.redis.set(KEY, JSON.stringify(switches));
    this.cached = undefined;
    await this.broadcasts.publish(CHANGED, null);
  }

  /** For the catalog: a game that was removed, or cannot be loaded, is off whatever the switches say. */
  alsoSwitchOff(isWithdrawn: (game: string) => boolean): void {
    this.isWithdrawn = isWithdrawn;
  }

  async isOff(game: string): Promise<boolean> {
    return this.isWithdrawn(game) || (await this.get()).disabledGames.includes(game);
  }

  /** Whether a new match of this game may start. */
  async isPlayable(game: string): Promise<boolean> {
    return !(await this.get()).maintenance && !(await this.isOff(game));
  }

  async ensureOn(game: string): Promise<void> {
    if (await this.isOff(game)) throw new Problem(403, 'game-disabled', 'The club has switched this game off.');
  }

  /** Throws unless a new match or puzzle of this game may start. */
  async ensurePlayable(game: string): Promise<void> {
    await this.ensureOn(game);
    if ((await this.get()).maintenance) {
      throw new Problem(503, 'maintenance', 'The club is under maintenance. Try again later.', {
        retryAfterSeconds: 60,
      });
    }
  }
}
