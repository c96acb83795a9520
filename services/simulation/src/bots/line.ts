/** However long the line, a bot gets this much: enough for a sensible move, and little beside the cost of asking. */
const LEAST_BUDGET_MS = 20;
/** The line aims to answer everyone within this many full budgets of their asking. */
const BUDGETS_TO_ANSWER_IN = 1.25;

/** Those who wait for a pool's threads, served strictly in the order that they came. */
export class Line {
  private readonly waiting: { askedAt: number; admit(): void }[] = [];
  private busyThreads = 0;

  constructor(
    private readonly threads: number,
    private readonly clockMs = (): number => performance.now(),
  ) {}

  get length(): number {
    return this.waiting.length;
  }

  /** Runs `work` once a thread is free, and keeps the thread for it until it ends. */
  async serve<T>(work: (askedAt: number) => Promise<T>): Promise<T> {
    const askedAt = this.clockMs();
    if (this.busyThreads < this.threads) this.busyThreads++;
    else await new Promise<void>((admit) => this.waiting.push({ askedAt, admit }));
    try {
      return await work(askedAt);
    } finally {
      const next = this.waiting.shift();
      if (next) next.admit();
      else this.busyThreads--;
    }
  }

  /** How long whoever is being served may think: the most that, taken by each in turn, answers them all in time. */
  budgetMs(fullMs: number, askedAt: number): number {
    const now = this.clockMs();
    const shareMs = [{ askedAt }, ...this.waiting].reduce((least, asker, place) => {
      const leftMs = asker.askedAt + fullMs * BUDGETS_TO_ANSWER_IN - now;
      return Math.min(least, leftMs / Math.ceil((place + 1) / this.threads));
    }, fullMs);
    return Math.min(fullMs, Math.max(LEAST_BUDGET_MS, Math.floor(shareMs)));
  }
}
