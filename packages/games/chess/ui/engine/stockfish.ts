import script from 'stockfish/bin/stockfish-19-lite-single.js?url';
import wasm from 'stockfish/bin/stockfish-19-lite-single.wasm?url';
import { type EngineLine, lineIn, rankIn } from '../../bots/uci-text';

export const ENGINE_NAME = 'Stockfish 19';

/** How long it may say nothing, when no search is allowed half as long. */
const PATIENCE_SECONDS = 30;

export interface Search {
  /** UCI's `position` command. */
  position: string;
  lines: number;
  /** What follows UCI's `go`. */
  limits: string;
  signal: AbortSignal;
  /** Hears the best lines so far. */
  onLines?(lines: readonly EngineLine[]): void;
}

/** Stockfish in a worker, on one thread. It is downloaded for the first search, and started afresh after a failure. */
export class Stockfish {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** The best lines, best first. Searches take turns, and one that is aborted rejects. */
  search(search: Search): Promise<EngineLine[]> {
    const result = this.queue.then(() => this.run(search));
    this.queue = result.catch(() => {});
    return result;
  }

  /** Frees its memory, once the searches already asked for have ended or been aborted. */
  close(): void {
    this.queue = this.queue.then(() => this.terminate());
  }

  private async run({ position, lines, limits, signal, onLines }: Search): Promise<EngineLine[]> {
    signal.throwIfAborted();
    const worker = this.worker ?? (await this.start());
    signal.throwIfAborted();
    const found: EngineLine[] = [];
    const stop = () => worker.postMessage('stop');
    signal.addEventListener('abort', stop);
    await this.ask(worker, [`setoption name MultiPV value ${lines}`, position, `go ${limits}`], 'bestmove', (said) => {
      const rank = rankIn(said);
      if (rank === null || signal.aborted) return;
      found[rank] = lineIn(said);
      onLines?.([...found]);
    }).finally(() => signal.removeEventListener('abort', stop));
    signal.throwIfAborted();
    return found;
  }

  private async start(): Promise<Worker> {
    // The worker says nothing if it cannot fetch or compile its code. This does, and leaves the file in the cache.
    await WebAssembly.compileStreaming(fetch(wasm));
    const worker = new Worker(`${script}#${encodeURIComponent(wasm)}`);
    this.worker = worker;
    await this.ask(worker, ['uci', 'setoption name UCI_Chess960 value true', 'isready'], 'readyok');
    return worker;
  }

  /** Sends commands, and listens up to the line that starts with `last`. */
  private ask(worker: Worker, commands: string[], last: string, hear?: (said: string) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const fail = (): void => {
        clearInterval(watch);
        this.terminate();
        reject(new Error(`${ENGINE_NAME} did not answer with "${last}".`));
      };
      // Counted in ticks, so that the time for which a phone was asleep does not count.
      let silence = 0;
      const watch = setInterval(() => ++silence > PATIENCE_SECONDS && fail(), 1000);
      worker.onerror = (event) => {
        event.preventDefault();
        fail();
      };
      worker.onmessage = ({ data }: MessageEvent<string>) => {
        silence = 0;
        if (!data.startsWith(last)) return hear?.(data);
        clearInterval(watch);
        resolve();
      };
      for (const command of commands) worker.postMessage(command);
    });
  }

  private terminate(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
