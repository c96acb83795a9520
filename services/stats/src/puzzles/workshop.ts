import type { ClubGame } from '@ludoteca/catalog';
import type { PuzzleRow } from '@ludoteca/catalog/puzzle-row';
import type { Kit } from '@ludoteca/service-kit';
import { Piscina } from 'piscina';
import type { Delivery, Order } from './worker';

const WORKER_FILE = new URL(
  import.meta.url.endsWith('.ts') ? 'worker-from-source.mjs' : 'puzzle-worker.js',
  import.meta.url,
).href;
const IDLE_THREAD_MS = 45_000;
/** Well over what a game is allowed, since it includes starting the thread on a busy machine. */
const PATIENCE_MS = 60_000;

/** The thread in which games list and generate their puzzles. */
export class Workshop {
  private readonly thread = new Piscina<Order, Delivery>({
    filename: WORKER_FILE,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_THREAD_MS,
  });

  constructor(private readonly kit: Kit) {
    this.thread.on('error', (err) => kit.log.error({ err }, 'the puzzle thread failed'));
    kit.life.onStop(() => this.thread.destroy());
  }

  /** The game's list, or with a rating one new puzzle, if this draw gives any. Null if the game failed. */
  async make({ game: { id: game }, source }: ClubGame, rating?: number): Promise<PuzzleRow[] | null> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const { rows, isSupplied, faults } = await this.thread.run({ game, source, rating }, { signal });
    if (faults.length > 0) this.kit.log.warn({ game, faults }, 'faulty puzzles are left out');
    return isSupplied ? rows : null;
  }
}
