import type { ProgressBar } from '@ludoteca/engine';

const WIDTH = 24;
const REDRAW_MS = 100;

/** Redraws one line on a terminal. Anywhere else, such as a log, it writes a line for each tenth of the work. */
export function progressBar(total: number, stream: NodeJS.WriteStream = process.stderr): ProgressBar {
  const startedAt = performance.now();
  const tenth = (done: number) => Math.floor((10 * done) / total);
  let shown = { done: 0, at: Number.NEGATIVE_INFINITY };
  return {
    update(done, note) {
      const at = performance.now();
      const isDue = stream.isTTY ? at - shown.at >= REDRAW_MS || done === total : tenth(done) > tenth(shown.done);
      if (!isDue) return;
      shown = { done, at };
      const bar = '#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '.');
      const secondsLeft = Math.ceil((((at - startedAt) / done) * (total - done)) / 1000);
      const line = `[${bar}] ${done}/${total}, ${note}${done < total ? `, ${secondsLeft} s left` : ''}`;
      stream.write(stream.isTTY ? `\r${line.slice(0, (stream.columns || 80) - 1)}\x1b[K` : `${line}\n`);
    },
    end() {
      if (stream.isTTY && shown.done > 0) stream.write('\n');
    },
  };
}
