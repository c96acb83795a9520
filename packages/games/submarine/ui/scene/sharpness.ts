/** Slower than the 30 frames a second to which phones drop to save power. */
const SLOW_FRAME_MS = 40;
const SAMPLE_FRAMES = 20;
const LOWEST = 0.5;

/** Trades pixels for frames on a device that cannot keep up. */
export class Sharpness {
  private resolution: number;
  private frames = 0;
  private slowFrames = 0;

  constructor(readonly best: number) {
    this.resolution = best;
  }

  /** The resolution for the next frame, given how long the last one took. */
  after(elapsedMs: number): number {
    if (elapsedMs > SLOW_FRAME_MS) this.slowFrames++;
    if (++this.frames === SAMPLE_FRAMES) {
      if (this.slowFrames > SAMPLE_FRAMES * 0.75) this.resolution = Math.max(LOWEST, this.resolution * 0.75);
      this.frames = 0;
      this.slowFrames = 0;
    }
    return this.resolution;
  }
}
