import { useEffect, useRef, useState } from 'react';
import { decodePgn } from '../../pgn/decode';
import { type GameFault, MAX_FILE_BYTES, PgnFileError } from '../../pgn/faults';
import { type Reading, readPgn } from '../../pgn/read';

/** What is kept of each game of a file. Its tree is read again if it is opened, so a large file needs little memory. */
export interface ImportedGame extends Pick<Reading, 'number' | 'tags' | 'source' | 'alphabet'> {
  fault?: GameFault;
}

export interface ImportState {
  games: readonly ImportedGame[];
  /** From 0 to 1 while reading. */
  progress?: number;
  fault?: PgnFileError['fault'];
}

/** Reading stops this often, to let the page respond and draw. */
const SLICE_MS = 30;

/** Unlike a timer, a message is not slowed down in a hidden tab. */
function letPageRun(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

async function textOf(source: File | string): Promise<string> {
  if ((typeof source === 'string' ? source.length : source.size) > MAX_FILE_BYTES) throw new PgnFileError('too-large');
  if (typeof source === 'string') return source;
  const { decodeText } = await import('@ludoteca/text');
  return decodePgn(new Uint8Array(await source.arrayBuffer()), decodeText);
}

/** Reads pasted text or a file in the browser. The promise gives its games, or none if it failed or was replaced. */
export function useImport(): [ImportState, (source: File | string) => Promise<readonly ImportedGame[]>] {
  const [state, setState] = useState<ImportState>({ games: [] });
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function read(source: File | string): Promise<readonly ImportedGame[]> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const games: ImportedGame[] = [];
    setState({ games: [], progress: 0 });
    try {
      const text = await textOf(source);
      let done = 0;
      let pauseAt = performance.now() + SLICE_MS;
      for (const reading of readPgn(text)) {
        if (signal.aborted) return [];
        const { number, tags, source, alphabet } = reading;
        games.push({ number, tags, source, alphabet, fault: 'fault' in reading ? reading.fault : undefined });
        done += source.length;
        if (performance.now() < pauseAt) continue;
        setState({ games: [...games], progress: done / text.length });
        await letPageRun();
        pauseAt = performance.now() + SLICE_MS;
      }
      if (signal.aborted) return [];
      setState({ games });
      return games;
    } catch (error) {
      if (!signal.aborted) setState({ games, fault: error instanceof PgnFileError ? error.fault : 'not-text' });
      return [];
    }
  }
  return [state, read];
}
