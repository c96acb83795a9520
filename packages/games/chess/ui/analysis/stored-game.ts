import type { SaveSlot } from '@ludoteca/ui';
import { type PgnGame, readPgn } from '../../pgn/read';

export const SLOT_PREFIX = 'game-';

/** A game as it is kept, in an account's save slot and in the tab's own storage. */
export interface StoredGame {
  version: 1;
  pgn: string;
}

/** The save slot that a game belongs in, and what that held when this tab last read or wrote it. */
export interface SavePlace {
  slot: string;
  pgn: string;
}

export function gameSlot(slot = SLOT_PREFIX + Date.now().toString(36)): SaveSlot<Partial<StoredGame> | null> {
  return { game: 'chess', slot, read: (stored) => stored ?? null };
}

/** A slot holds whatever was put there, so anything but a readable game gives null. */
export function readStored(stored: unknown): { game: PgnGame; pgn: string } | null {
  const { version, pgn } = (stored ?? {}) as Partial<StoredGame>;
  if (version !== 1 || typeof pgn !== 'string') return null;
  try {
    const [reading] = readPgn(pgn);
    return reading && 'game' in reading ? { game: reading.game, pgn } : null;
  } catch {
    return null;
  }
}
