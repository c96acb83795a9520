import type { LobbyOverview } from '@ludoteca/protocol';

type History = LobbyOverview['history'];

const SAMPLE_MS = 5 * 60_000;

/** A chart spaces its points evenly, so the times when the club was down need samples too. */
export function withoutGaps(history: History): History {
  return history.flatMap((sample, index) => {
    const from = Date.parse(sample.at);
    const missing = Math.round((Date.parse(history[index + 1]?.at ?? sample.at) - from) / SAMPLE_MS) - 1;
    const idle = Array.from({ length: Math.max(0, missing) }, (_, step) => ({
      at: new Date(from + (step + 1) * SAMPLE_MS).toISOString(),
      online: 0,
      matched: 0,
      medianWaitMs: null,
    }));
    return [sample, ...idle];
  });
}
