/** Runs jobs one at a time, in the order given. */
export class SerialQueue {
  length = 0;
  private last: Promise<unknown> = Promise.resolve();

  run<Result>(job: () => Promise<Result>): Promise<Result> {
    this.length++;
    const result = this.last.then(job);
    this.last = result.then(this.onDone, this.onDone);
    return result;
  }

  private readonly onDone = (): void => {
    this.length--;
  };
}
