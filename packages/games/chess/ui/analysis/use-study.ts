import { useEffect, useState } from 'react';
import { type PgnGame, readPgn } from '../../pgn/read';
import { writePgn } from '../../pgn/write';
import { gameFrom, type Path } from './tree';

/** A game as it is kept, in an account's save slot and in the tab's own storage. */
export interface StoredGame {
  version: 1;
  pgn: string;
}

/** The save slot that a game came from, and the version of it that was read. */
export interface SavePlace {
  slot: string;
  etag: string;
}

export interface Study {
  /** Edited in place. */
  game: PgnGame;
  path: Path;
  /** Counts edits and openings, for whatever must be worked out again after one. */
  revision: number;
  /** Counts openings alone. */
  openings: number;
  place?: SavePlace;
}

export interface StudyControls extends Study {
  open(game: PgnGame, place?: SavePlace): void;
  goTo(path: Path): void;
  /** Call it after changing the game. */
  edited(path?: Path): void;
  saved(place: SavePlace | undefined): void;
}

const DRAFT_KEY = 'ludoteca.chess.analysis';

export function storedForm(game: PgnGame): StoredGame {
  return { version: 1, pgn: writePgn(game) };
}

/** A slot holds whatever was put there, so anything but a readable game gives null. */
export function readStored(stored: unknown): PgnGame | null {
  const { version, pgn } = (stored ?? {}) as Partial<StoredGame>;
  if (version !== 1 || typeof pgn !== 'string') return null;
  try {
    const [reading] = readPgn(pgn);
    return reading && 'game' in reading ? reading.game : null;
  } catch {
    return null;
  }
}

/** The game on the analysis board. It survives a reload. */
export function useStudy(): StudyControls {
  const [study, setStudy] = useState<Study>(() => ({
    game: readDraft() ?? gameFrom(),
    path: [],
    revision: 0,
    openings: 0,
  }));
  const { game, revision } = study;
  useEffect(() => {
    if (revision > 0) writeDraft(game);
  }, [game, revision]);
  return {
    ...study,
    open: (opened, place) =>
      setStudy((old) => ({ game: opened, path: [], place, revision: old.revision + 1, openings: old.openings + 1 })),
    goTo: (path) => setStudy((old) => ({ ...old, path })),
    edited: (path) => setStudy((old) => ({ ...old, path: path ?? old.path, revision: old.revision + 1 })),
    saved: (place) => setStudy((old) => (old.game === game ? { ...old, place } : old)),
  };
}

function readDraft(): PgnGame | null {
  try {
    return readStored(JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? 'null'));
  } catch {
    return null;
  }
}

function writeDraft(game: PgnGame): void {
  try {
    sessionStorage.setItem(DRAFT_KEY, JSON.stringify(storedForm(game)));
  } catch {
    // Storage is blocked or full, so the game lasts until the page is left.
  }
}
