import type { ClubGame } from '@ludoteca/catalog';
import type { PuzzleRow } from '@ludoteca/catalog/puzzle-row';
import type { Kit } from '@ludoteca/service-kit';
import { openThreads, type Threads } from '@ludoteca/service-kit/threads';
import type { Delivery, Order } from './worker';

const WORKER = { source: new URL('worker.ts', import.meta.url), bundle: 'puzzle-worker' };
/** Well over what a game is allowed, since it includes starting the thread on a busy machine. */
const PATIENCE_MS = 60_000;

/** The thread in which games list and generate their puzzles. */
export class Workshop {
  private readonly thread: Threads<Order, Delivery>;

  constructor(private readonly kit: Kit) {
    this.thread = openThreads(kit, WORKER);
  }

  /** The game's list, or with a rating one new puzzle, if this draw gives any. Null if the game failed. */
  async make({ game: { id: game }, source }: ClubGame, rating?: number): Promise<PuzzleRow[] | null> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const { rows, isSupplied, faults } = await this.thread.run({ game, source, rating }, { signal });
    if (faults.length > 0) this.kit.log.warn({ game, faults }, 'faulty puzzles are left out');
    return isSupplied ? rows : null;
  }
}
